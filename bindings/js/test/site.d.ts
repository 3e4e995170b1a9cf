export function publishSite(): { files: Record<string, string>; publicKey: string; title: string };
