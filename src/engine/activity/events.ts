import type { ActivityLine } from '../core/notice.ts';

export type ActivityEvent = { type: 'activity/saved' };

export type ActivityEffect = { type: 'activity/save'; happening: ActivityLine };
