package brassatlas.app.classroom;

import brassatlas.app.Route;
import brassatlas.app.TestServices;
import brassatlas.app.play.Assignment;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import java.util.List;

/** A teacher's device, with short ways to make a set and to open its links elsewhere. */
final class Classroom {
    final TestServices page = new TestServices();
    final DealMemo memo = new DealMemo();
    final SetMaker maker = new SetMaker(page.services, memo);

    /** 4×4 Beginner and 5×5 Medium, so many of each. */
    PlanForm.Group mix(int each) {
        PlanForm.Group group = maker.form().groups().get(0);
        kind(maker).choose(kind(maker).order().first().forBeginners());
        count(maker).type(String.valueOf(each));
        PlanForm.Kind second = group.addKind();
        second.choose(second.order().first().withLevel(Level.MEDIUM));
        return group;
    }

    Route make() {
        maker.make();
        page.engine.replyToAll();
        return page.host.visited.get(page.host.visited.size() - 1);
    }

    SetPresenter open(Route link) {
        SetPresenter set = new SetPresenter(page.services, memo, link.detail());
        page.engine.replyToAll();
        return set;
    }

    /** On a device that has seen nothing of the set. */
    static PupilSet pupil(String detail) {
        TestServices device = new TestServices();
        PupilSet set = new PupilSet(device.services, new DealMemo(), detail);
        device.engine.replyToAll();
        return set;
    }

    static List<Puzzle> puzzlesAt(Route pupilLink) {
        return pupil(pupilLink.detail() + "/" + Assignment.ALL).tasks().stream()
                .map(PupilSet.Task::puzzle)
                .toList();
    }

    static List<Puzzle> puzzlesOf(List<Sheet.Exercise> exercises) {
        return exercises.stream().map(Sheet.Exercise::puzzle).toList();
    }

    static String written(AnswerKey key) {
        while (!key.isWritten()) {
            key.writePage();
        }
        return String.join("", key.pages());
    }

    /** The first kind of puzzle in the form. */
    static PlanForm.Kind kind(SetMaker maker) {
        return maker.form().groups().get(0).kinds().get(0);
    }

    static Count count(SetMaker maker) {
        return kind(maker).count();
    }
}
