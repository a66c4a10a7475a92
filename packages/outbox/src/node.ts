export { lmdbStore } from './stores/lmdb.ts';
