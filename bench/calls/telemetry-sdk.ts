import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import { type Sampler, TracerProvider } from '@opentelemetry/sdk-trace';

/** Without a reader, the SDK records nothing. */
class IdleReader extends MetricReader {
  protected async onForceFlush(): Promise<void> {}
  protected async onShutdown(): Promise<void> {}
}

/** Builds every span and records every metric, and exports none. */
export function realSdk(sampler?: Sampler): { tracerProvider: TracerProvider; meterProvider: MeterProvider } {
  return {
    tracerProvider: new TracerProvider({ sampler }),
    meterProvider: new MeterProvider({ readers: [new IdleReader()] }),
  };
}
