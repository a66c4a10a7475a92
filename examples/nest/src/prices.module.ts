import { HttpModule, HttpService } from '@nestjs/axios';
import { type DynamicModule, Module, type OnApplicationShutdown } from '@nestjs/common';
import { createResilience } from 'keelson';
import { protect } from 'keelson/axios';
import { PricesService } from './prices.service';

@Module({ providers: [PricesService], exports: [PricesService] })
export class PricesModule implements OnApplicationShutdown {
  private readonly resilience = createResilience({ timeout: { attempt: '2s', total: '8s' } });

  constructor(http: HttpService) {
    protect(http.axiosRef, this.resilience);
  }

  /** `register` gives the module an axios instance of its own. A bare `HttpModule` would be the global axios. */
  static register(baseURL: string): DynamicModule {
    return { module: PricesModule, imports: [HttpModule.register({ baseURL, proxy: false })] };
  }

  async onApplicationShutdown(): Promise<void> {
    await this.resilience.drain();
  }
}
