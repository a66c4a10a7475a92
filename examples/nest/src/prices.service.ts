import { HttpService } from '@nestjs/axios';
import { Injectable } from '@nestjs/common';
import { firstValueFrom } from 'rxjs';

@Injectable()
export class PricesService {
  constructor(private readonly http: HttpService) {}

  async priceCents(sku: string): Promise<number> {
    const { data } = await firstValueFrom(this.http.get<{ priceCents: number }>(`/prices/${sku}`));
    return data.priceCents;
  }

  /** Not worth waiting for, so this one call overrides its policy. */
  async suggestions(sku: string): Promise<string[]> {
    const request = this.http.get<string[]>(`/suggestions/${sku}`, {
      resilience: { retry: false, fallback: { response: { body: [] } } },
    });
    return (await firstValueFrom(request)).data;
  }

  async setPrice(sku: string, priceCents: number): Promise<void> {
    await firstValueFrom(this.http.post('/prices', { sku, priceCents }));
  }
}
