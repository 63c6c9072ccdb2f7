package brassatlas.app.classroom;

import brassatlas.app.play.Order;
import brassatlas.text.WorksheetWords;
import java.util.ArrayList;
import java.util.List;

/** A plan while the teacher is putting it together. */
public final class PlanForm {
    /** One line of a group: so many puzzles of one kind. */
    public static final class Kind {
        private final Count count;
        private SetOrder order;

        private Kind(SetOrder order) {
            this.order = order;
            this.count = new Count(order.count(), SetOrder.MOST_PUZZLES);
        }

        public SetOrder order() {
            return order.withCount(count.value());
        }

        public Count count() {
            return count;
        }

        public void choose(SetOrder chosen) {
            order = chosen;
        }

        public void choose(Order first) {
            order = order().startingWith(first);
        }
    }

    /** Pupils who get the same kinds of puzzle. */
    public static final class Group {
        private final List<Kind> kinds = new ArrayList<>();
        private final Count sheets;
        private String name;

        private Group(SetPlan.Group group) {
            name = group.name();
            sheets = new Count(group.sheets(), Batch.MOST_SHEETS);
            group.kinds().forEach(order -> kinds.add(new Kind(order)));
        }

        public String name() {
            return name;
        }

        public void rename(String typed) {
            name = LinkField.cut(typed.replace('\n', ' '), SetPlan.LONGEST_NAME);
        }

        public List<Kind> kinds() {
            return kinds;
        }

        public Count sheets() {
            return sheets;
        }

        public boolean canGrow() {
            return kinds.size() < Batch.MOST_KINDS;
        }

        /** The new kind starts one size up from the last. */
        public Kind addKind() {
            SetOrder last = kinds.get(kinds.size() - 1).order();
            int larger = last.first().size() + 1;
            Kind kind = new Kind(
                    last.first().offers(larger) ? last.startingWith(last.first().withSize(larger)) : last);
            kinds.add(kind);
            return kind;
        }

        private SetPlan.Group planned(String named) {
            List<SetOrder> orders = new ArrayList<>();
            kinds.forEach(kind -> orders.add(kind.order()));
            return new SetPlan.Group(named, orders, sheets.value());
        }
    }

    private final List<Group> groups = new ArrayList<>();
    private final Count weeks;

    PlanForm(SetPlan plan) {
        plan.groups().forEach(group -> groups.add(new Group(group)));
        weeks = new Count(plan.weeks(), SetPlan.MOST_WEEKS);
    }

    public List<Group> groups() {
        return groups;
    }

    public Count weeks() {
        return weeks;
    }

    public boolean canGrow() {
        return groups.size() < SetPlan.MOST_GROUPS;
    }

    /** The new group starts as a copy of the last. */
    public void addGroup() {
        groups.add(new Group(groups.get(groups.size() - 1).planned("")));
    }

    public boolean hasSeveralKinds() {
        return groups.size() > 1 || groups.get(0).kinds.size() > 1;
    }

    /** Whether some sheet has puzzles of several sizes or levels. */
    public boolean isMixed() {
        boolean mixed = false;
        for (Group group : groups) {
            mixed |= group.kinds.size() > 1 || group.kinds.get(0).order.isRising();
        }
        return mixed;
    }

    /** A group goes with its last kind, and the last kind of all stays. */
    public void remove(Kind kind) {
        if (hasSeveralKinds()) {
            groups.forEach(group -> group.kinds.remove(kind));
            groups.removeIf(group -> group.kinds.isEmpty());
        }
    }

    SetPlan plan() {
        List<SetPlan.Group> planned = new ArrayList<>();
        groups.forEach(group -> planned.add(group.planned(groups.size() > 1 ? group.name : "")));
        return new SetPlan(planned, weeks.value());
    }

    /** Why it cannot be made as it stands; empty where it can. */
    public String fault() {
        for (Group group : groups) {
            for (Kind kind : group.kinds) {
                if (!kind.count.isValid()) {
                    return WorksheetWords.countOutOfRange(kind.count.most());
                }
            }
            if (!group.sheets.isValid()) {
                return WorksheetWords.sheetsOutOfRange(group.sheets.most());
            }
        }
        if (!weeks.isValid()) {
            return WorksheetWords.weeksOutOfRange(weeks.most());
        }
        int count = plan().puzzleCount();
        return count > SetPlan.MOST_PUZZLES ? WorksheetWords.tooMany(count, SetPlan.MOST_PUZZLES) : "";
    }
}
