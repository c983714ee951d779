/** Where an entry or a guard holds: in one project, or in all of the user's. Only the user widens it. */
export type Scope = 'project' | 'user';

/** The project's own come first, because they win a conflict. */
export const scopes = ['project', 'user'] as const;
