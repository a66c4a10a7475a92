# yaml-language-server: $schema=./node_modules/keelson/schema.json
extends: [service, "@acme/resilience"]

timeout: { attempt: 3s, total: 15s }

dependencies:
  payments:
    priority: critical
    bulkhead: { concurrency: 50, queue: 200 }

environments:
  staging:
    dependencies:
      payments: { baseUrl: https://payments.staging.acme.example/v1 }
