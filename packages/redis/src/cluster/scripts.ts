/** A Lua expression. */
export const REDIS_NOW = "(function (time) return time[1] * 1000 + math.floor(time[2] / 1000) end)(redis.call('time'))";

/** Changes to the Lua of bottleneck 2.19.5. The version is pinned, and a contract test holds it to these texts. */
export const AMENDMENTS: readonly (readonly [from: string, to: string])[] = [
  // Each client sends its own time, so that a host with a fast clock would expire everyone's leases.
  ['local now = tonumber(ARGV[1])', `local now = ${REDIS_NOW}`],
  // bottleneck registers again on this exact message, to which Redis 7 adds a prefix.
  ["redis.error_reply('UNKNOWN_CLIENT')", "{ err = 'UNKNOWN_CLIENT' }"],
  // On this one it would start afresh before Redis 7, and grant slots that are still in use.
  ["redis.error_reply('SETTINGS_KEY_NOT_FOUND')", "{ err = 'LOST Redis has lost a limit' }"],
];

export function amendScript(lua: string): string {
  return AMENDMENTS.reduce((amended, [from, to]) => amended.replace(from, to), lua);
}
