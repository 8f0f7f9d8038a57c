// Rewrites docs/settings.md from the built core.
import { writeFileSync } from 'node:fs';
import { settingsPage, settingTable } from './bundle/settings.ts';

writeFileSync('docs/settings.md', settingsPage(await settingTable()));
