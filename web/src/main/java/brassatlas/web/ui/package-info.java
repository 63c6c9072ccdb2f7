/** The controls, dialogs and page parts that screens share. */
@NullMarked
package brassatlas.web.ui;

import org.jspecify.annotations.NullMarked;
