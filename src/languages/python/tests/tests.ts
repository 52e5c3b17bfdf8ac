import type { SourceFile } from '../../../receipt/schema/request';
import { asset } from '../../asset';
import run from './run.py';
import smallPytest from './small_pytest.py';
import withPytest from './with_pytest.py';
import withoutPytest from './without_pytest.py';

const MODULES = { __init__: run, small_pytest: smallPytest, with_pytest: withPytest, without_pytest: withoutPytest };

/** A package beside the driver. */
export function testAssets(): SourceFile[] {
  return Object.entries(MODULES).map(([name, text]) => asset(`driver/echo_sandbox_tests/${name}.py`, text));
}
