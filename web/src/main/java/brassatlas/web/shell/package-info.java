/** Runs the screens of one bundle: routing, keys, the controller, page events and effects. */
@NullMarked
package brassatlas.web.shell;

import org.jspecify.annotations.NullMarked;
