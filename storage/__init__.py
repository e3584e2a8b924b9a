"""The database: schema, migrations and one small store a subject. It knows no rules."""
