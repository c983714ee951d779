export { read } from './read.ts';
export { search } from './search.ts';
