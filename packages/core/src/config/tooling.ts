export { formatIssue, issueAt, suggest } from './error.ts';
