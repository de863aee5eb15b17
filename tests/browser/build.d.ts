/** Put above the service worker's own text by scripts/lay-out-site. */
declare const BUILD: { id: string; folders: string[]; files: string[] };
