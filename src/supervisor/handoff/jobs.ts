export { describePlace } from './place.ts';
export { resumedChain, rewoundChain } from './rebuild.ts';
export { pruneRecords, readRecord, saveRecord, settleRecord } from './records.ts';
