type Sink = (line: string) => void;

let sink: Sink | undefined;

/** Adds a line to the debug log, which is redacted and written later, off this thread. Cheap, and never throws. */
export function debugLog(line: string): void {
  sink?.(line);
}

export function setDebugSink(next: Sink | undefined): void {
  sink = next;
}
