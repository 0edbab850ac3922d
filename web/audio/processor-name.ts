/** What the worklet registers and the speaker asks for. */
export const processorName = "sound-board";
