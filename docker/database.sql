-- Run once, when the database's volume is new. Moodwell's role is no superuser.
\getenv password POSTGRES_PASSWORD
CREATE ROLE moodwell LOGIN PASSWORD :'password';
CREATE DATABASE moodwell OWNER moodwell;
-- The superuser can now sign in only from inside this container.
ALTER ROLE postgres PASSWORD NULL;
