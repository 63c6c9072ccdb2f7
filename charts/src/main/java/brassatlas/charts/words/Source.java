package brassatlas.charts.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** The product's parsed source. Members are known by name alone. */
final class Source {
    private static final String WORDS = "brassatlas.text";

    /** Their text is in its own language, and is never translated. */
    private static final Set<String> UNTRANSLATED = Set.of("English", "Language", "Translation");

    /** A field, method or nested type of a top-level class. */
    record Member(TreePath path, String owner, String name, ModifiersTree modifiers) {
        boolean isWords() {
            return String.valueOf(path.getCompilationUnit().getPackageName()).equals(WORDS);
        }

        boolean isStaticField() {
            return path.getLeaf() instanceof VariableTree
                    && modifiers.getFlags().contains(Modifier.STATIC);
        }

        /** What must be mentioned for it to be in use: itself if it is static, and otherwise its class. */
        String mention() {
            boolean isStatic = modifiers.getFlags().contains(Modifier.STATIC) && !(path.getLeaf() instanceof ClassTree);
            return isStatic ? owner + "." + name : owner;
        }
    }

    private final Trees trees;
    private final List<Member> members = new ArrayList<>();
    private final Map<String, List<Member>> words = new HashMap<>();
    private final Set<String> mentioned = new HashSet<>();

    Source(Path project) throws IOException {
        JavaCompiler compiler = Objects.requireNonNull(ToolProvider.getSystemJavaCompiler(), "This needs a JDK.");
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
            JavacTask task = (JavacTask) compiler.getTask(
                    null, files, null, List.of("-proc:none"), null, files.getJavaFileObjectsFromPaths(files(project)));
            trees = Trees.instance(task);
            task.parse().forEach(this::add);
        }
        members.stream().filter(member -> !member.isWords()).forEach(this::follow);
    }

    /** The classes of words come first, each in the order of its source. */
    List<Member> inUse() {
        return Stream.concat(
                        members.stream().filter(member -> member.isWords() && mentioned.contains(member.mention())),
                        members.stream().filter(member -> !member.isWords()))
                .toList();
    }

    /** Whether a name such as {@code ShellWords.BACK} is a constant that holds English. */
    boolean isEnglishConstant(String name) {
        return words.getOrDefault(name, List.of()).stream()
                .anyMatch(member -> member.path.getLeaf() instanceof VariableTree field
                        && Set.of("String", "List<String>", "Passage", "List<Passage>")
                                .contains(field.getType().toString())
                        && (!(field.getInitializer() instanceof LiteralTree literal)
                                || hasWords(literal.getValue().toString())));
    }

    /** Signs and the names of files need no translation. */
    static boolean hasWords(String text) {
        return text.matches("(?s).*[A-Za-z]{2}.*") && !text.matches("[\\w-]*\\.[a-z]+");
    }

    /** The Javadoc's first paragraph, on one line. */
    String comment(TreePath path) {
        return Objects.requireNonNullElse(trees.getDocComment(path), "")
                .replaceAll("(?s)\n\\s*(\n|@).*", "")
                .replaceAll("\\{@\\w+ #?([^}]*)}", "$1")
                .replaceAll("\\s+", " ")
                .strip();
    }

    /** Such as {@code …/BoardWords.java:17:5}. */
    String position(CompilationUnitTree unit, Tree tree) {
        long start = trees.getSourcePositions().getStartPosition(unit, tree);
        return unit.getSourceFile().getName() + ":" + unit.getLineMap().getLineNumber(start) + ":"
                + unit.getLineMap().getColumnNumber(start);
    }

    private static List<Path> files(Path project) throws IOException {
        List<Path> files = new ArrayList<>();
        for (String module : List.of("core", "web", "web/assembler", "charts")) {
            try (Stream<Path> paths = Files.walk(project.resolve(module).resolve("src/main/java"))) {
                paths.filter(path -> path.toString().endsWith(".java")).sorted().forEach(files::add);
            }
        }
        return files;
    }

    private void add(CompilationUnitTree unit) {
        for (Tree declared : unit.getTypeDecls()) {
            if (declared instanceof ClassTree type) {
                TreePath path = new TreePath(new TreePath(unit), type);
                String owner = type.getSimpleName().toString();
                type.getMembers().forEach(tree -> add(new TreePath(path, tree), owner));
            }
        }
    }

    private void add(TreePath path, String owner) {
        Member member;
        if (path.getLeaf() instanceof MethodTree method) {
            member = new Member(path, owner, method.getName().toString(), method.getModifiers());
        } else if (path.getLeaf() instanceof VariableTree field) {
            member = new Member(path, owner, field.getName().toString(), field.getModifiers());
        } else if (path.getLeaf() instanceof ClassTree type) {
            member = new Member(path, owner, type.getSimpleName().toString(), type.getModifiers());
        } else {
            return;
        }
        if (!(member.isWords() && UNTRANSLATED.contains(owner))) {
            members.add(member);
            if (member.isWords()) {
                words.computeIfAbsent(member.mention(), name -> new ArrayList<>())
                        .add(member);
            }
        }
    }

    private void mention(String name) {
        if (mentioned.add(name)) {
            words.getOrDefault(name, List.of()).forEach(this::follow);
        }
    }

    private void follow(Member member) {
        new TreeScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void visitIdentifier(IdentifierTree identifier, @Nullable Void unused) {
                String name = identifier.getName().toString();
                // A name in lower case is a variable's, unless it is called.
                if (Character.isUpperCase(name.charAt(0))) {
                    mention(name);
                    mention(member.owner + "." + name);
                }
                return null;
            }

            @Override
            public @Nullable Void visitMethodInvocation(MethodInvocationTree call, @Nullable Void unused) {
                if (call.getMethodSelect() instanceof IdentifierTree method) {
                    mention(member.owner + "." + method.getName());
                }
                return super.visitMethodInvocation(call, null);
            }

            @Override
            public @Nullable Void visitMemberSelect(MemberSelectTree select, @Nullable Void unused) {
                if (select.getExpression() instanceof IdentifierTree owner) {
                    mention(owner.getName() + "." + select.getIdentifier());
                }
                return super.visitMemberSelect(select, null);
            }

            @Override
            public @Nullable Void visitMemberReference(MemberReferenceTree reference, @Nullable Void unused) {
                mention(reference.getQualifierExpression() + "." + reference.getName());
                return super.visitMemberReference(reference, null);
            }
        }.scan(member.path.getLeaf(), null);
    }
}
