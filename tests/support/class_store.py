"""A class's database with the server's rules over it, for tests that need no HTTP."""

from uuid import uuid4

from recreo.replication import wire
from recreo.server.members import Members
from recreo.server.pupils import ClassPupils


def record(name, **details):
    return wire.Record(id=uuid4(), given_names=name, **details)


class StoredClass:
    def __init__(self, store):
        self.store, self.members, self.pupils = store, Members(store), ClassPupils(store)
        self.members.open_class()

    def join(self, *records, name=None, device=None):
        """Returns the member, who is on a new computer unless `device` names one."""
        code = self.members.class_info().code
        joining = wire.Joining(code=code, records=list(records), name=name, device=device)
        return self.members.identify(self.members.join(joining, "127.0.0.1").token)

    def teacher(self):
        return self.members.identify(self.members.issue_teacher_token(revoke_others=False))

    def publish_roll(self, *records):
        self.pupils.publish_roll(wire.read_records(records))

    def names(self):
        return [each.name for each in self.pupils.joined()]
