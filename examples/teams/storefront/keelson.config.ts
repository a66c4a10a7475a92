import company from '@acme/resilience';
import type { Config } from 'keelson';

// A page cannot read files, so this team's config is a module that its bundler imports.
export default {
  extends: ['browser', company],
  dependencies: {
    catalogue: {
      routes: [{ match: 'GET /products/:sku', fallback: { stale: { maxAge: '1h', scope: 'public' } } }],
    },
  },
} satisfies Config;
