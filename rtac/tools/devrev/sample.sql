CREATE TABLE objects (
    id TEXT PRIMARY KEY COLLATE NOCASE,
    kind TEXT NOT NULL,
    name TEXT NOT NULL COLLATE NOCASE,
    body TEXT
);
CREATE TABLE works (
    id TEXT PRIMARY KEY REFERENCES objects ON DELETE CASCADE,
    stage TEXT NOT NULL DEFAULT 'triage',
    part TEXT REFERENCES objects ON DELETE SET NULL,
    creator TEXT REFERENCES objects ON DELETE SET NULL,
    owner TEXT REFERENCES objects ON DELETE SET NULL,
    customer TEXT REFERENCES objects ON DELETE SET NULL,
    sprint TEXT REFERENCES objects ON DELETE SET NULL,
    priority TEXT,
    severity TEXT,
    channel TEXT,
    needs_response INTEGER NOT NULL DEFAULT 0,
    hours REAL NOT NULL DEFAULT 2
);
CREATE TABLE members (
    team TEXT REFERENCES objects ON DELETE CASCADE,
    user TEXT REFERENCES objects ON DELETE CASCADE
);
-- Numbers for new IDs. AUTOINCREMENT never gives out one that a deleted object had.
CREATE TABLE serials (number INTEGER PRIMARY KEY AUTOINCREMENT);
INSERT INTO serials VALUES (100);

INSERT INTO objects (id, kind, name) VALUES
    ('USER-1', 'user', 'Demo user'),
    ('USER-2', 'user', 'Backend developer'),
    ('USER-3', 'user', 'Mobile developer'),
    ('USER-4', 'user', 'Support agent'),
    ('TEAM-1', 'team', 'Engineering'),
    ('TEAM-2', 'team', 'Customer care'),
    ('PART-1', 'part', 'Billing'),
    ('PART-2', 'part', 'Login'),
    ('PART-3', 'part', 'Search'),
    ('PART-4', 'part', 'Mobile app'),
    ('REV-1', 'customer', 'Acme'),
    ('REV-2', 'customer', 'Blue Harbor Shipping'),
    ('REV-3', 'customer', 'Cedar Clinics'),
    ('SPRINT-1', 'sprint', 'First sprint'),
    ('SPRINT-2', 'sprint', 'Second sprint'),
    ('ISS-1', 'issue', 'Card payments are charged twice'),
    ('ISS-2', 'issue', 'Password reset link expires at once'),
    ('ISS-3', 'issue', 'Search ignores accented letters'),
    ('ISS-4', 'issue', 'App crashes when the phone rotates'),
    ('ISS-5', 'issue', 'Invoice totals round the wrong way'),
    ('ISS-6', 'issue', 'Search results load slowly'),
    ('TKT-1', 'ticket', 'Our card was charged twice'),
    ('TKT-2', 'ticket', 'Cannot reset my password'),
    ('TKT-3', 'ticket', 'Need a copy of the last invoice'),
    ('TKT-4', 'ticket', 'App crashes on tablets'),
    ('TKT-5', 'ticket', 'Search misses some names'),
    ('TASK-1', 'task', 'Refund the card payments charged twice'),
    ('TASK-2', 'task', 'Add a test for password reset'),
    ('TASK-3', 'task', 'Rebuild the search index'),
    ('TASK-4', 'task', 'Write release notes for the app');

INSERT INTO members VALUES
    ('TEAM-1', 'USER-1'), ('TEAM-1', 'USER-2'), ('TEAM-1', 'USER-3'),
    ('TEAM-2', 'USER-1'), ('TEAM-2', 'USER-4');

INSERT INTO works (id, stage, part, creator, owner, customer, sprint, priority, hours) VALUES
    ('ISS-1', 'in_progress', 'PART-1', 'USER-4', 'USER-1', 'REV-1', 'SPRINT-2', 'p0', 12),
    ('ISS-2', 'triage', 'PART-2', 'USER-4', 'USER-1', 'REV-2', NULL, 'p0', 6),
    ('ISS-3', 'backlog', 'PART-3', 'USER-1', 'USER-2', 'REV-3', NULL, 'p2', 8),
    ('ISS-4', 'in_progress', 'PART-4', 'USER-3', 'USER-3', 'REV-2', 'SPRINT-2', 'p1', 10),
    ('ISS-5', 'triage', 'PART-1', 'USER-2', 'USER-1', 'REV-1', NULL, 'p1', 3),
    ('ISS-6', 'completed', 'PART-3', 'USER-1', 'USER-2', NULL, 'SPRINT-1', 'p3', 16);

INSERT INTO works
    (id, stage, part, creator, owner, customer, severity, channel, needs_response, hours) VALUES
    ('TKT-1', 'in_progress', 'PART-1', 'USER-4', 'USER-1', 'REV-1', 'blocker', 'email', 1, 1),
    ('TKT-2', 'triage', 'PART-2', 'USER-4', 'USER-4', 'REV-2', 'high', 'slack', 1, 0.5),
    ('TKT-3', 'completed', 'PART-1', 'USER-4', 'USER-4', 'REV-1', 'low', 'email', 0, 0.25),
    ('TKT-4', 'triage', 'PART-4', 'USER-1', 'USER-3', 'REV-2', 'high', 'chat', 0, 2),
    ('TKT-5', 'backlog', 'PART-3', 'USER-4', 'USER-4', 'REV-3', 'medium', 'slack', 1, 1.5);

INSERT INTO works (id, stage, part, creator, owner, sprint, hours) VALUES
    ('TASK-1', 'in_progress', 'PART-1', 'USER-1', 'USER-1', 'SPRINT-2', 4),
    ('TASK-2', 'backlog', 'PART-2', 'USER-1', 'USER-2', NULL, 2),
    ('TASK-3', 'completed', 'PART-3', 'USER-2', 'USER-1', 'SPRINT-1', 5),
    ('TASK-4', 'triage', 'PART-4', 'USER-3', 'USER-3', NULL, 1);
