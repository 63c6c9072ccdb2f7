/** The screens about what is kept: saved boards, Open, claims, and the choice between two copies. */
@NullMarked
package brassatlas.web.saves;

import org.jspecify.annotations.NullMarked;
