package brassatlas.charts.words;

import brassatlas.charts.words.Source.Member;
import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * The messages that the product can show: the templates given to {@code Message}, and the constants of {@code text}
 * that are in use. It also finds English that would reach a player without being looked up.
 */
public final class Extraction {

    private final Source source;
    private final Map<Entry, Set<String>> notes = new LinkedHashMap<>();
    private final Map<String, Entry> byKey = new HashMap<>();
    private final List<String> faults = new ArrayList<>();

    public Extraction(Path project) throws IOException {
        source = new Source(project);
        source.inUse().forEach(member -> new Finder(member).find());
    }

    /** Each message, with notes for its translators. */
    public Map<Entry, Set<String>> messages() {
        return notes;
    }

    /** Each names its place in the source. */
    public List<String> faults() {
        return faults;
    }

    /** Its argument says whether what it meets will be looked up. */
    private final class Finder extends TreeScanner<@Nullable Void, Boolean> {
        private final Member member;
        private final CompilationUnitTree unit;
        private final Map<Entry, String> found = new LinkedHashMap<>();
        private final Map<String, String> fillers = new HashMap<>();
        private String branch = "";

        Finder(Member member) {
            this.member = member;
            this.unit = member.path().getCompilationUnit();
        }

        void find() {
            scan(member.path().getLeaf(), false);
            found.forEach((entry, branchName) -> {
                Set<String> its = notes.computeIfAbsent(entry, first -> new LinkedHashSet<>());
                its.add((member.owner() + ": " + source.comment(member.path().getParentPath())).strip());
                its.add((member.name() + branchName + ": " + source.comment(member.path())).replaceAll(": $", ""));
                for (String place : Entry.places(entry.english() + entry.plural())) {
                    if (fillers.containsKey(place)) {
                        its.add(place + " is from " + fillers.get(place));
                    }
                }
            });
        }

        /** A constant holds English, which is looked up where it is used. */
        @Override
        public @Nullable Void visitVariable(VariableTree variable, Boolean lookedUp) {
            return scan(
                    variable.getInitializer(),
                    variable.getModifiers().getFlags().contains(Modifier.STATIC));
        }

        @Override
        public @Nullable Void visitMethodInvocation(MethodInvocationTree call, Boolean lookedUp) {
            List<? extends ExpressionTree> arguments = call.getArguments();
            String name = member.isWords() && nameOf(call).equals("counted") ? "Message.counted" : nameOf(call);
            if ((name.endsWith("translated") || name.equals("Message.counted")) && member.isStaticField()) {
                fault(call, "a static field would keep one language for good");
            }
            switch (name) {
                case "Message.of", "Passage.translated" -> scan(arguments, true);
                case "Message.translated", "translated" -> {
                    scan(arguments.get(0), true);
                    if (arguments.size() > 1 || arguments.get(0) instanceof LiteralTree) {
                        fill(call, placesInOrder(literal(arguments.get(0))), arguments.subList(1, arguments.size()));
                    }
                }
                case "Message.counted" -> {
                    String other = literal(arguments.get(2));
                    add(call, null, literal(arguments.get(1)), other);
                    fill(call, placesInOrder(other.replace("{count}", "")), arguments.subList(3, arguments.size()));
                }
                case "Message.inContext", "inContext" ->
                    add(call, literal(arguments.get(0)), literal(arguments.get(1)), null);
                case "Message.plural" -> add(call, null, literal(arguments.get(1)), literal(arguments.get(2)));
                case "List.of" -> scan(arguments, lookedUp);
                default -> scanOtherCall(call, name, lookedUp);
            }
            return null;
        }

        private void fill(Tree call, List<String> places, List<? extends ExpressionTree> values) {
            if (places.size() != values.size()) {
                fault(call, "give one value for each of " + places);
                return;
            }
            for (int i = 0; i < places.size(); i++) {
                fill(places.get(i), values.get(i));
            }
        }

        private void fill(String place, ExpressionTree value) {
            if (value instanceof MethodInvocationTree filler
                    && nameOf(filler).matches("(\\w+Words\\.|Message\\.)?\\w+")) {
                fillers.put(place, nameOf(filler));
            }
            scan(value, false);
        }

        private void scanOtherCall(MethodInvocationTree call, String name, boolean lookedUp) {
            List<? extends ExpressionTree> arguments = call.getArguments();
            if (call.getMethodSelect() instanceof MemberSelectTree select) {
                scan(select.getExpression(), name.endsWith(".size") || (lookedUp && name.endsWith(".get")));
            }
            if (name.endsWith(".with") && arguments.get(0) instanceof LiteralTree place) {
                fill("{" + place.getValue() + "}", arguments.get(1));
            } else if (!name.endsWith(".equals") || !(arguments.get(0) instanceof LiteralTree)) {
                scan(arguments, false);
            }
        }

        @Override
        public @Nullable Void visitLiteral(LiteralTree literal, Boolean lookedUp) {
            if (literal.getValue() instanceof String text && member.isWords()) {
                boolean hasWords = Source.hasWords(text);
                if (lookedUp && hasWords) {
                    add(literal, null, text, null);
                } else if (hasWords) {
                    fault(literal, "this English is not given to Message: " + text);
                }
            }
            return null;
        }

        @Override
        public @Nullable Void visitIdentifier(IdentifierTree identifier, Boolean lookedUp) {
            checkUse(identifier, member.owner() + "." + identifier.getName(), lookedUp);
            return null;
        }

        @Override
        public @Nullable Void visitMemberSelect(MemberSelectTree select, Boolean lookedUp) {
            if (select.getExpression() instanceof IdentifierTree owner) {
                checkUse(select, owner.getName() + "." + select.getIdentifier(), lookedUp);
                return null;
            }
            return super.visitMemberSelect(select, false);
        }

        @Override
        public @Nullable Void visitBinary(BinaryTree binary, Boolean lookedUp) {
            return super.visitBinary(binary, false);
        }

        @Override
        public @Nullable Void visitConditionalExpression(ConditionalExpressionTree choice, Boolean lookedUp) {
            scan(choice.getCondition(), false);
            return scan(List.of(choice.getTrueExpression(), choice.getFalseExpression()), lookedUp);
        }

        @Override
        public @Nullable Void visitCase(CaseTree each, Boolean lookedUp) {
            String outer = branch;
            branch = each.getExpressions().isEmpty() ? outer : outer + " " + each.getExpressions();
            scan(each.getBody(), lookedUp);
            scan(each.getStatements(), lookedUp);
            branch = outer;
            return null;
        }

        @Override
        public @Nullable Void visitThrow(ThrowTree forProgrammers, Boolean lookedUp) {
            return member.isWords() ? null : super.visitThrow(forProgrammers, lookedUp);
        }

        @Override
        public @Nullable Void visitAnnotation(AnnotationTree annotation, Boolean lookedUp) {
            return null;
        }

        private void checkUse(Tree use, String name, boolean lookedUp) {
            if (!lookedUp && source.isEnglishConstant(name)) {
                fault(use, "wrap in translated(): " + use);
            }
        }

        private String literal(ExpressionTree argument) {
            if (argument instanceof LiteralTree literal && literal.getValue() instanceof String text) {
                return text;
            }
            fault(argument, "a context, a plural form or a template with values must be a literal");
            return "";
        }

        private void add(Tree where, @Nullable String context, String english, @Nullable String plural) {
            Entry entry = new Entry(context, english, plural);
            if (!byKey.computeIfAbsent(entry.key(), key -> entry).equals(entry)) {
                fault(where, "this message stands elsewhere with another plural: " + english);
            } else if (plural != null && !Entry.places(english + "{count}").equals(Entry.places(plural + "{count}"))) {
                fault(where, "some languages have only the plural form, so both need the same places: " + english);
            } else if (!english.isEmpty()) {
                found.putIfAbsent(entry, branch);
            }
        }

        private void fault(Tree where, String what) {
            faults.add(source.position(unit, where) + ": " + what);
        }
    }

    private static List<String> placesInOrder(String english) {
        return Entry.places(english).stream()
                .sorted(Comparator.comparing(english::indexOf))
                .toList();
    }

    /** Such as "translated", "Message.of", or ".with" on the result of another call. */
    private static String nameOf(MethodInvocationTree call) {
        if (call.getMethodSelect() instanceof MemberSelectTree select) {
            String owner = select.getExpression() instanceof IdentifierTree name ? name.toString() : "";
            return owner + "." + select.getIdentifier();
        }
        return call.getMethodSelect().toString();
    }
}
