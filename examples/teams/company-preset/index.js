import { definePreset } from 'keelson';

export default definePreset({
  name: '@acme/resilience',

  // No team, route, variable, call or live update can pass these.
  limits: {
    maxAttempts: 5,
    maxTotal: '2m',
    requireKey: true,
    alwaysOn: ['timeout', 'breaker', 'retry.budget'],
  },

  // What the owners of a service know about it, written down once.
  dependencies: {
    catalogue: {
      baseUrl: 'https://catalogue.acme.example',
      timeout: { attempt: '2s' },
    },
    payments: {
      baseUrl: 'https://payments.acme.example/v1',
      // This endpoint deduplicates by key, so a charge is safe to retry.
      routes: [{ match: 'POST /charges', idempotency: { key: 'generate' } }],
    },
  },
});
