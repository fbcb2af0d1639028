import { SignInForm } from '@/components/access/sign-in-form';

export default function SignInPage() {
  return <SignInForm />;
}
