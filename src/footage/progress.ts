/** Told now and then how far a stage of long work has come, from 0 to 1. The work waits for it. */
export type Progress = (stage: string, done: number) => void | Promise<void>;

export const unwatched: Progress = () => {};
