packages:
  - packages/*
  - examples/*
  - test
  - bench

allowBuilds:
  msw: false
