import type { Config } from 'keelson';

declare const preset: Config;
export default preset;
