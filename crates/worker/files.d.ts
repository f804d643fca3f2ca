/** The content-hashed files of this release, which the build writes at the top of worker.js. */
declare const FILES: {
  computer: string;
  masterSimd: string;
  masterScalar: string;
  masterData: string;
  masterDataBytes: number;
};
