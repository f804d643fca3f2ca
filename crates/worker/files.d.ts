/** This release's files, which the build writes at the top of worker.js. An engine reads `NAME#INTEGRITY`. */
declare const FILES: {
  computer: string;
  masterSimd: string;
  masterScalar: string;
  masterData: string;
  masterDataBytes: number;
};
