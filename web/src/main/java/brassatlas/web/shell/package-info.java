/** Runs the screens: routing, keys, the controller, page events and effects. */
@NullMarked
package brassatlas.web.shell;

import org.jspecify.annotations.NullMarked;
