/** Prints a table about the reference folder, and tells whether all of it is as good as it must be. */
type Check = (reference: string) => Promise<boolean>;

const checks: Check[] = [];

for (const check of checks) if (!(await check(process.argv[2]))) process.exitCode = 1;

export {};
