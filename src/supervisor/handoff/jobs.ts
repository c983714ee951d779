export { readChain, saveChain } from './chains.ts';
export { describePlace } from './place.ts';
export { listRecords, readRecord, saveRecord, settleRecord } from './records.ts';
