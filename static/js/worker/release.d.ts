declare const RELEASE: { version: string; assets: Record<string, string> };
