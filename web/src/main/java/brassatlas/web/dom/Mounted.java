package brassatlas.web.dom;

import static brassatlas.web.dom.Html.element;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSArray;

/** A node together with the DOM that shows it. Updating touches only what differs. */
final class Mounted {
    private final ViewRoot viewRoot;
    private final @Nullable Mounted parent;
    private final boolean inSvg;
    private final DomElement element;
    private final List<Mounted> children = new ArrayList<>(0);
    private final List<String> heard = new ArrayList<>(0);
    private Node node;
    private @Nullable Object inputs;

    Mounted(ViewRoot viewRoot, Node described, @Nullable Mounted parent) {
        Node first = built(described);
        this.viewRoot = viewRoot;
        this.parent = parent;
        this.inSvg = (parent != null && parent.inSvg) || first.tag.equals("svg");
        this.element = first.tag.equals(Node.TEXT) ? Dom.createText() : Dom.create(first.tag, inSvg);
        this.node = new Node(first.tag);
        this.inputs = described.inputs;
        patch(first);
    }

    DomElement element() {
        return element;
    }

    /** Returns what shows the node from now on: this, or a replacement. */
    @SuppressWarnings("ReferenceEquality") // A node that has been kept since the last drawing is as it was.
    Mounted update(Node described) {
        if (described == node || (described.inputs != null && described.inputs.equals(inputs))) {
            return this;
        }
        Node next = built(described);
        Mounted shown = this;
        boolean kept = next.tag.equals(node.tag) && next.key.equals(node.key);
        if (!kept || !next.text.equals(node.text)) {
            returnToPlace();
        }
        if (kept) {
            patch(next);
        } else {
            shown = new Mounted(viewRoot, next, parent);
            release();
            element.replaceWith(shown.element);
        }
        shown.inputs = described.inputs;
        return shown;
    }

    /**
     * A browser's translator puts nodes of its own in place of our text. Before that text changes or goes, its parent
     * gets our nodes back, which the translator then takes up afresh.
     */
    private void returnToPlace() {
        if (parent != null && element.getParentNode() != parent.element) {
            JSArray<DomElement> own = new JSArray<>();
            for (Mounted sibling : parent.children) {
                own.push(sibling.element);
            }
            setChildren(parent.element, own);
        }
    }

    /** Moves no child that is in its place already, since moving one takes its focus away. */
    @JSBody(
            params = {"parent", "own"},
            script = """
            Array.from(parent.childNodes).forEach(function(child) { own.includes(child) || child.remove(); });
            own.forEach(function(child, i) {
                parent.childNodes[i] === child || parent.insertBefore(child, parent.childNodes[i] || null);
            });""")
    private static native void setChildren(DomElement parent, JSArray<DomElement> own);

    private static Node built(Node described) {
        return described.builder == null ? described : described.builder.get();
    }

    private void patch(Node next) {
        if (!next.text.equals(node.text)) {
            element.setTextContent(next.text);
        }
        patchAttributes(next);
        node = next;
        listen();
        patchChildren();
        Node.Action afterDraw = next.afterDraw;
        if (afterDraw != null) {
            viewRoot.afterDraw(() -> afterDraw.run(element));
        }
    }

    private void patchAttributes(Node next) {
        for (int i = 0; i < node.attributes.size(); i += 2) {
            String name = node.attributes.get(i);
            if (next.attribute(name, i) == null) {
                element.removeAttribute(name);
            }
        }
        for (int i = 0; i < next.attributes.size(); i += 2) {
            String name = next.attributes.get(i);
            String value = next.attributes.get(i + 1);
            if (name.equals("value")) {
                // Compared with the element, because typing changes it; setting it needlessly would move the caret.
                if (!value.equals(element.getValue())) {
                    element.setValue(value);
                }
            } else if (!value.equals(node.attribute(name, i))) {
                Dom.setAttribute(element, name, value);
            }
        }
        if (next.tag.equals("input")) {
            element.setChecked(next.attribute("checked", 0) != null);
        }
    }

    private void listen() {
        for (int i = 0; i < node.listeners.size(); i++) {
            String type = node.listeners.get(i).type();
            if (!heard.contains(type)) {
                heard.add(type);
                element.addEventListener(type, event -> dispatch(type, event));
            }
        }
    }

    private void dispatch(String type, DomEvent event) {
        Node heardBy = node;
        boolean changed = false;
        for (int i = 0; i < heardBy.listeners.size(); i++) {
            Node.Listener listener = heardBy.listeners.get(i);
            changed |= listener.type().equals(type) && listener.hearer().hear(event);
        }
        if (changed && heardBy.quick) {
            viewRoot.redrawParts();
        } else if (changed) {
            viewRoot.redraw();
        }
    }

    private void patchChildren() {
        List<Node> wanted = node.children;
        while (children.size() > wanted.size()) {
            children.get(children.size() - 1).returnToPlace();
            Mounted surplus = children.remove(children.size() - 1);
            surplus.release();
            surplus.element.remove();
        }
        for (int i = 0; i < wanted.size(); i++) {
            int index = i;
            Node child = wanted.get(index);
            if (child.tag.equals(Node.PART)) {
                viewRoot.addPart(() -> patchChild(index, built(child)));
                patchChild(index, built(child));
            } else {
                patchChild(index, child);
            }
        }
    }

    private void patchChild(int index, Node wanted) {
        if (index < children.size()) {
            children.set(index, children.get(index).update(wanted));
        } else {
            Mounted child = new Mounted(viewRoot, wanted, this);
            children.add(child);
            element.appendChild(child.element);
        }
    }

    /** A dialog gives the focus back to its opener only if it is closed while still in the page. */
    private void release() {
        if (node.tag.equals("dialog")) {
            element.close();
        }
    }
}
