import type { Failure } from '@/lib/diagnosis/model';
import type { ParsedLog } from '@/lib/tflog/model';

/** Raise it with any change that alters the analysis of a log: stored incidents are then re-derived. */
export const ANALYSER_VERSION = 2;

/** How many distinct secrets of one kind were removed. */
export type Redaction = { kind: string; count: number };

export type Analysis = Omit<ParsedLog, 'errors' | 'remarks' | 'recognised'> & {
  analyserVersion: number;
  failures: Failure[];
  redactions: Redaction[];
};
