export { type OutputFile, planOutputs, type SaveOptions } from '../files/outputs.ts';
export { type FilePatch, patchFor } from '../files/patch-target.ts';
export { displayName, fileError, inputChunks, type RobotsSource, readWhole } from '../files/read.ts';
export { saveFile } from '../files/save.ts';
export { readRobotsFile, readSource, readSourceOrOutage, unreadPart } from '../files/source.ts';
