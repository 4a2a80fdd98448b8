import { config } from 'zod';

// Otherwise zod tries `new Function` as it builds a schema, which breaches the page's content policy.
config({ jitless: true });
