packages:
  - packages/*
  - examples/*
  - test
  - bench
  - scripts

allowBuilds:
  '@parcel/watcher': false
  unrs-resolver: false
  '@nestjs/core': false
  esbuild: false
  msw: false
