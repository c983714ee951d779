import { setUp } from './checkout.js';

// Our own `npm ci` runs `prepare`, which is this script. The set-up that started it goes on to build.
if (!process.env.CTX_CLAUDE_INSTALLING) setUp({ isForPackage: process.argv.includes('--for-package') });
