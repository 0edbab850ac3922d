export const Exit = { done: 0, differs: 1, badInput: 2 } as const;
