import 'reflect-metadata';
import { NestFactory } from '@nestjs/core';
import { isAxiosError } from 'axios';
import { resilienceInfo } from 'keelson';
import { networkError, sequence, startFaultServer } from 'keelson/testing';
import { PricesModule } from './prices.module';
import { PricesService } from './prices.service';

async function main(): Promise<void> {
  const server = await startFaultServer(sequence(503, networkError(), { body: { priceCents: 8900 } }, 503));
  const app = await NestFactory.createApplicationContext(PricesModule.register(server.url), { logger: ['error'] });
  const prices = app.get(PricesService);

  console.log(`Price: ${await prices.priceCents('anchor')} cents, after ${server.attempts.length} requests`);
  console.log(`Suggestions while the server is down: ${JSON.stringify(await prices.suggestions('anchor'))}`);

  try {
    await prices.setPrice('anchor', 7900);
  } catch (error) {
    if (!isAxiosError(error)) throw error;
    const info = resilienceInfo(error);
    console.log(`A write with no key: ${error.status}, ${info?.attempts} attempt, delivery ${info?.delivery}`);
  }

  await app.close();
  await server.stop();
}

void main();
