import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import { NodeTracerProvider, type Sampler } from '@opentelemetry/sdk-trace-node';

/** Without a reader, the SDK records nothing. */
class IdleReader extends MetricReader {
  protected async onForceFlush(): Promise<void> {}
  protected async onShutdown(): Promise<void> {}
}

/** Builds every span and records every metric, and exports none. */
export function realSdk(sampler?: Sampler): { tracerProvider: NodeTracerProvider; meterProvider: MeterProvider } {
  return {
    tracerProvider: new NodeTracerProvider({ sampler }),
    meterProvider: new MeterProvider({ readers: [new IdleReader()] }),
  };
}
