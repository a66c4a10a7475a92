import { axiosKind } from './axios-client.ts';
import type { ClientKind } from './client.ts';
import { fetchKind, kyKind } from './fetch-clients.ts';

export const CLIENTS: readonly ClientKind[] = [axiosKind('http'), axiosKind('fetch'), kyKind, fetchKind];
