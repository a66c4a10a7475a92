export type LogFields = Readonly<Record<string, unknown>>;

/** pino and bunyan fit as they are. The message is always one of Keelson's own; all other text is in the fields. */
export interface Logger {
  info(fields: LogFields, message: string): unknown;
  warn(fields: LogFields, message: string): unknown;
  error(fields: LogFields, message: string): unknown;
}

export interface Line {
  readonly level: keyof Logger;
  readonly message: string;
  readonly fields: LogFields;
}

/** JSON leaves these as they are, and terminals and log viewers obey them. */
const CONTROLS = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

const escapeControl = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** The console would spread the fields over several lines, so it gets one line of JSON. */
export function writeLine(logger: Logger, { level, message, fields }: Line): unknown {
  if (logger !== console) return logger[level](fields, message);
  const entry = { level, time: new Date().toISOString(), msg: message, ...fields };
  return console[level](JSON.stringify(entry).replace(CONTROLS, escapeControl));
}
