/** The settings dialog, and the theme that it chooses. */
@NullMarked
package brassatlas.web.settings;

import org.jspecify.annotations.NullMarked;
