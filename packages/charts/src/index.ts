export type { ClusterProfile, CurvePoint, ExampleRow, PointMatrix, ReportData } from './types';
