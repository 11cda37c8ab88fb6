<?xml version="1.0"?>
<opencv_storage>
<cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>20</height>
  <width>16</width>
  <featureParams>
    <maxCatCount>0</maxCatCount></featureParams>
  <stages>
    <_>
      <stageThreshold>-1</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 0 0</internalNodes>
          <leafValues>
            0 0</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.3739380289161189</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1 -0.026885837316513062</internalNodes>
          <leafValues>
            0.40405643052319851 -0.68333494842100517</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2 0.0046519190073013306</internalNodes>
          <leafValues>
            -0.55551482367189353 0.27691887603563509</leafValues></_>
        <_>
          <internalNodes>
            0 -1 3 0.041623294353485107</internalNodes>
          <leafValues>
            -0.47893416782870352 0.28650877346197007</leafValues></_>
        <_>
          <internalNodes>
            0 -1 4 0.051196068525314331</internalNodes>
          <leafValues>
            -0.24599151791698021 0.57432113702533416</leafValues></_>
        <_>
          <internalNodes>
            0 -1 5 -0.014786697924137115</internalNodes>
          <leafValues>
            0.467407221059151 -0.23037522601985072</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.1652471689802804</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 6 0.046327322721481323</internalNodes>
          <leafValues>
            -0.53774268351049748 0.36861802398518445</leafValues></_>
        <_>
          <internalNodes>
            0 -1 7 -0.031837284564971924</internalNodes>
          <leafValues>
            0.26912217500204227 -0.48643488616799591</leafValues></_>
        <_>
          <internalNodes>
            0 -1 8 0.026863902807235718</internalNodes>
          <leafValues>
            -0.23619913077168392 0.45946435237369221</leafValues></_>
        <_>
          <internalNodes>
            0 -1 9 -0.042187988758087158</internalNodes>
          <leafValues>
            0.48343199437457351 -0.26556603563053227</leafValues></_>
        <_>
          <internalNodes>
            0 -1 10 0.0057971179485321045</internalNodes>
          <leafValues>
            -0.44839593192906835 0.2465164373054142</leafValues></_>
        <_>
          <internalNodes>
            0 -1 11 0.0038833916187286377</internalNodes>
          <leafValues>
            -0.2756955651870559 0.21024870205976059</leafValues></_>
        <_>
          <internalNodes>
            0 -1 12 0.0046429447829723358</internalNodes>
          <leafValues>
            -0.15808875383657803 0.36838052435855706</leafValues></_>
        <_>
          <internalNodes>
            0 -1 13 0.0689668208360672</internalNodes>
          <leafValues>
            -0.083883738066155678 0.56608374700364572</leafValues></_>
        <_>
          <internalNodes>
            0 -1 14 -0.062317356467247009</internalNodes>
          <leafValues>
            0.49818862737670794 -0.12360987428523332</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.0864038330126722</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 15 -0.022214777767658234</internalNodes>
          <leafValues>
            0.38660189623146185 -0.29096587722593248</leafValues></_>
        <_>
          <internalNodes>
            0 -1 16 0.043710589408874512</internalNodes>
          <leafValues>
            -0.43329135473447561 0.22742366847812795</leafValues></_>
        <_>
          <internalNodes>
            0 -1 17 -0.064778625965118408</internalNodes>
          <leafValues>
            0.51019077542617342 -0.19785900013339108</leafValues></_>
        <_>
          <internalNodes>
            0 -1 18 0.010760188102722168</internalNodes>
          <leafValues>
            -0.39549011195531253 0.23494045653056553</leafValues></_>
        <_>
          <internalNodes>
            0 -1 19 -0.021340921521186829</internalNodes>
          <leafValues>
            0.61506797153702975 -0.12038522744457035</leafValues></_>
        <_>
          <internalNodes>
            0 -1 20 0.014308027923107147</internalNodes>
          <leafValues>
            -0.16419858185940817 0.4837482710753806</leafValues></_>
        <_>
          <internalNodes>
            0 -1 21 0.00014966540038585663</internalNodes>
          <leafValues>
            -0.29771932591010852 0.19859029472789796</leafValues></_>
        <_>
          <internalNodes>
            0 -1 22 -0.031439974904060364</internalNodes>
          <leafValues>
            -0.58843871084687482 0.089650871474325045</leafValues></_>
        <_>
          <internalNodes>
            0 -1 23 -0.01653619110584259</internalNodes>
          <leafValues>
            0.44488477004744964 -0.11617142662431681</leafValues></_>
        <_>
          <internalNodes>
            0 -1 24 -0.014992749318480492</internalNodes>
          <leafValues>
            0.50833700759719325 -0.096660672163081426</leafValues></_>
        <_>
          <internalNodes>
            0 -1 25 0.012757841497659683</internalNodes>
          <leafValues>
            -0.1298968541309157 0.46894118555602449</leafValues></_>
        <_>
          <internalNodes>
            0 -1 26 0.069218024611473083</internalNodes>
          <leafValues>
            -0.098927365730490865 0.44392301590402233</leafValues></_>
        <_>
          <internalNodes>
            0 -1 27 0.021482676267623901</internalNodes>
          <leafValues>
            0.099180908301891441 -0.43683561415959815</leafValues></_>
        <_>
          <internalNodes>
            0 -1 28 -0.0083205290138721466</internalNodes>
          <leafValues>
            0.34285625255389096 -0.1250565800345296</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.1154105784470785</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 29 -0.026411920785903931</internalNodes>
          <leafValues>
            0.1816172408239719 -0.52623494706012508</leafValues></_>
        <_>
          <internalNodes>
            0 -1 30 -0.0049388166517019272</internalNodes>
          <leafValues>
            0.49777691909604516 -0.16064153360076397</leafValues></_>
        <_>
          <internalNodes>
            0 -1 31 0.0028780177235603333</internalNodes>
          <leafValues>
            -0.1552234243574151 0.47719766944596564</leafValues></_>
        <_>
          <internalNodes>
            0 -1 32 -0.017918229103088379</internalNodes>
          <leafValues>
            0.17781358073116757 -0.37812598700201616</leafValues></_>
        <_>
          <internalNodes>
            0 -1 33 0.083594664931297302</internalNodes>
          <leafValues>
            -0.17033409456292273 0.49671299593385326</leafValues></_>
        <_>
          <internalNodes>
            0 -1 34 0.0096760094165802002</internalNodes>
          <leafValues>
            -0.40568504002030664 0.15106384348387411</leafValues></_>
        <_>
          <internalNodes>
            0 -1 35 0.049141719937324524</internalNodes>
          <leafValues>
            -0.39443601570532766 0.14951669268304618</leafValues></_>
        <_>
          <internalNodes>
            0 -1 36 -0.037499517202377319</internalNodes>
          <leafValues>
            0.39562783347154568 -0.15354737411780076</leafValues></_>
        <_>
          <internalNodes>
            0 -1 37 -0.0047886967658996582</internalNodes>
          <leafValues>
            0.40754772270078665 -0.12155302243955964</leafValues></_>
        <_>
          <internalNodes>
            0 -1 38 0.0050283484160900116</internalNodes>
          <leafValues>
            -0.14790422957172014 0.38611942500915897</leafValues></_>
        <_>
          <internalNodes>
            0 -1 39 0.01615181565284729</internalNodes>
          <leafValues>
            -0.095414474900558766 0.45875766850227012</leafValues></_>
        <_>
          <internalNodes>
            0 -1 40 0.07915613055229187</internalNodes>
          <leafValues>
            0.06797038564161198 -0.68812505139668489</leafValues></_>
        <_>
          <internalNodes>
            0 -1 41 -0.0091680586338043213</internalNodes>
          <leafValues>
            0.36751825011007694 -0.12359053437531436</leafValues></_>
        <_>
          <internalNodes>
            0 -1 42 0.0011387243866920471</internalNodes>
          <leafValues>
            -0.32899131379889945 0.12332331164453787</leafValues></_>
        <_>
          <internalNodes>
            0 -1 43 -0.0028463937342166901</internalNodes>
          <leafValues>
            0.35798734661223774 -0.10595707490583037</leafValues></_>
        <_>
          <internalNodes>
            0 -1 44 0.057621493935585022</internalNodes>
          <leafValues>
            0.068040265046615866 -0.52839585046077386</leafValues></_>
        <_>
          <internalNodes>
            0 -1 45 0.018636941909790039</internalNodes>
          <leafValues>
            -0.12668528437299739 0.27709436386633263</leafValues></_>
        <_>
          <internalNodes>
            0 -1 46 -0.014872286468744278</internalNodes>
          <leafValues>
            0.52589845339388586 -0.062666819167073354</leafValues></_>
        <_>
          <internalNodes>
            0 -1 47 -0.080706179141998291</internalNodes>
          <leafValues>
            -0.59803122999758862 0.062430580239347291</leafValues></_>
        <_>
          <internalNodes>
            0 -1 48 0.0057985950261354446</internalNodes>
          <leafValues>
            -0.077719982089466885 0.39316251807052577</leafValues></_>
        <_>
          <internalNodes>
            0 -1 49 0.073120623826980591</internalNodes>
          <leafValues>
            -0.080717558245405899 0.35821627717181864</leafValues></_>
        <_>
          <internalNodes>
            0 -1 50 0.044494777917861938</internalNodes>
          <leafValues>
            -0.17722175922107053 0.19272111584967502</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.1327741556391082</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 51 -0.12048843502998352</internalNodes>
          <leafValues>
            0.46016987212850852 -0.1703831392845061</leafValues></_>
        <_>
          <internalNodes>
            0 -1 52 0.0084513574838638306</internalNodes>
          <leafValues>
            -0.11441318463668819 0.54609854699484772</leafValues></_>
        <_>
          <internalNodes>
            0 -1 53 0.010451778769493103</internalNodes>
          <leafValues>
            -0.50084570582064636 0.12412352111375369</leafValues></_>
        <_>
          <internalNodes>
            0 -1 54 0.012542888522148132</internalNodes>
          <leafValues>
            -0.1624331423569049 0.38424783014213404</leafValues></_>
        <_>
          <internalNodes>
            0 -1 55 -0.0092433393001556396</internalNodes>
          <leafValues>
            0.11446584666584375 -0.5197652850101816</leafValues></_>
        <_>
          <internalNodes>
            0 -1 56 0.012042757123708725</internalNodes>
          <leafValues>
            -0.15249855534321743 0.36539646901931178</leafValues></_>
        <_>
          <internalNodes>
            0 -1 57 0.05246618390083313</internalNodes>
          <leafValues>
            -0.31062933656578723 0.15346580002614088</leafValues></_>
        <_>
          <internalNodes>
            0 -1 58 -0.020536765456199646</internalNodes>
          <leafValues>
            0.27317967290030587 -0.16219436246721011</leafValues></_>
        <_>
          <internalNodes>
            0 -1 59 -0.0019041514024138451</internalNodes>
          <leafValues>
            -0.60663490068800874 0.066643024048429492</leafValues></_>
        <_>
          <internalNodes>
            0 -1 60 0.0017066560685634613</internalNodes>
          <leafValues>
            0.072911679405341545 -0.54688680189214656</leafValues></_>
        <_>
          <internalNodes>
            0 -1 61 0.048437789082527161</internalNodes>
          <leafValues>
            -0.090913787304877688 0.44380504026247036</leafValues></_>
        <_>
          <internalNodes>
            0 -1 62 0.020384833216667175</internalNodes>
          <leafValues>
            -0.08228326958406422 0.43022888604996673</leafValues></_>
        <_>
          <internalNodes>
            0 -1 63 -0.012811571359634399</internalNodes>
          <leafValues>
            0.49625203236642118 -0.067672434789554314</leafValues></_>
        <_>
          <internalNodes>
            0 -1 64 0.033069148659706116</internalNodes>
          <leafValues>
            0.06621310196376079 -0.57232792552526457</leafValues></_>
        <_>
          <internalNodes>
            0 -1 65 0.0098426453769207001</internalNodes>
          <leafValues>
            -0.089733869815589756 0.38368886114676037</leafValues></_>
        <_>
          <internalNodes>
            0 -1 66 -0.0080106072127819061</internalNodes>
          <leafValues>
            0.37257592506617254 -0.12419030323157032</leafValues></_>
        <_>
          <internalNodes>
            0 -1 67 0.0076343603432178497</internalNodes>
          <leafValues>
            0.091263553542740281 -0.42974910846505082</leafValues></_>
        <_>
          <internalNodes>
            0 -1 68 -0.0092345178127288818</internalNodes>
          <leafValues>
            -0.61342157628504845 0.057220178202276428</leafValues></_>
        <_>
          <internalNodes>
            0 -1 69 0.083492487668991089</internalNodes>
          <leafValues>
            -0.094494125598310191 0.34703463789781119</leafValues></_>
        <_>
          <internalNodes>
            0 -1 70 -0.027246296405792236</internalNodes>
          <leafValues>
            0.22443375940558027 -0.13704558797568592</leafValues></_>
        <_>
          <internalNodes>
            0 -1 71 0.012186728417873383</internalNodes>
          <leafValues>
            -0.088848840977048496 0.30714224034743037</leafValues></_>
        <_>
          <internalNodes>
            0 -1 72 0.015459008514881134</internalNodes>
          <leafValues>
            -0.09456383268434855 0.2858315559351981</leafValues></_>
        <_>
          <internalNodes>
            0 -1 73 -0.028753615915775299</internalNodes>
          <leafValues>
            -0.44445834774479431 0.057221838387211572</leafValues></_>
        <_>
          <internalNodes>
            0 -1 74 -0.17300097644329071</internalNodes>
          <leafValues>
            -0.66152271335131396 0.03579843989605868</leafValues></_>
        <_>
          <internalNodes>
            0 -1 75 0.15557289123535156</internalNodes>
          <leafValues>
            0.033707630846213983 -0.63221721770990802</leafValues></_>
        <_>
          <internalNodes>
            0 -1 76 -0.0083122998476028442</internalNodes>
          <leafValues>
            0.29180967453964474 -0.087149403203911041</leafValues></_>
        <_>
          <internalNodes>
            0 -1 77 0.022401168942451477</internalNodes>
          <leafValues>
            -0.067796932078267105 0.33871544296932343</leafValues></_>
        <_>
          <internalNodes>
            0 -1 78 0.0083462204784154892</internalNodes>
          <leafValues>
            -0.080760267287554935 0.27878407262157218</leafValues></_>
        <_>
          <internalNodes>
            0 -1 79 0.00072018615901470184</internalNodes>
          <leafValues>
            -0.1191798197699579 0.19552117801029745</leafValues></_>
        <_>
          <internalNodes>
            0 -1 80 0.012798257172107697</internalNodes>
          <leafValues>
            -0.058733655846611194 0.40661718574771605</leafValues></_>
        <_>
          <internalNodes>
            0 -1 81 -0.0066686533391475677</internalNodes>
          <leafValues>
            -0.52588947031252065 0.045649159972627494</leafValues></_>
        <_>
          <internalNodes>
            0 -1 82 -0.0094636380672454834</internalNodes>
          <leafValues>
            0.21682477445018272 -0.098389145799875594</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.1501151583865792</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 83 -0.092696964740753174</internalNodes>
          <leafValues>
            0.30142063495594956 -0.23021445323040152</leafValues></_>
        <_>
          <internalNodes>
            0 -1 84 -0.0020122816786170006</internalNodes>
          <leafValues>
            -0.66247968635319776 0.075460531602466754</leafValues></_>
        <_>
          <internalNodes>
            0 -1 85 0.0026409551501274109</internalNodes>
          <leafValues>
            -0.12108037197465647 0.39937215525503528</leafValues></_>
        <_>
          <internalNodes>
            0 -1 86 -0.002717459574341774</internalNodes>
          <leafValues>
            0.41438430230652734 -0.13305926719047154</leafValues></_>
        <_>
          <internalNodes>
            0 -1 87 0.01944383978843689</internalNodes>
          <leafValues>
            -0.13204468982151768 0.34053280102666827</leafValues></_>
        <_>
          <internalNodes>
            0 -1 88 0.0022349609062075615</internalNodes>
          <leafValues>
            0.066003787871554351 -0.72331822170101512</leafValues></_>
        <_>
          <internalNodes>
            0 -1 89 0.078519091010093689</internalNodes>
          <leafValues>
            -0.24507188461017801 0.16803855531895792</leafValues></_>
        <_>
          <internalNodes>
            0 -1 90 0.007570706307888031</internalNodes>
          <leafValues>
            0.063798605431246908 -0.54600697635551687</leafValues></_>
        <_>
          <internalNodes>
            0 -1 91 0.01079893484711647</internalNodes>
          <leafValues>
            -0.10052101853589861 0.37126162603639729</leafValues></_>
        <_>
          <internalNodes>
            0 -1 92 0.02158530056476593</internalNodes>
          <leafValues>
            -0.22987597053806033 0.15061633904757615</leafValues></_>
        <_>
          <internalNodes>
            0 -1 93 -0.0061201304197311401</internalNodes>
          <leafValues>
            0.35902860773606865 -0.10574519849385094</leafValues></_>
        <_>
          <internalNodes>
            0 -1 94 -0.014019794762134552</internalNodes>
          <leafValues>
            0.40476508564812957 -0.073394551886557191</leafValues></_>
        <_>
          <internalNodes>
            0 -1 95 0.0070330090820789337</internalNodes>
          <leafValues>
            -0.082019793784350675 0.35849675885043769</leafValues></_>
        <_>
          <internalNodes>
            0 -1 96 0.013342265039682388</internalNodes>
          <leafValues>
            -0.12118034678738629 0.2805559503509607</leafValues></_>
        <_>
          <internalNodes>
            0 -1 97 -0.0066553950309753418</internalNodes>
          <leafValues>
            0.09235596894507879 -0.35419817222323913</leafValues></_>
        <_>
          <internalNodes>
            0 -1 98 -0.26674515008926392</internalNodes>
          <leafValues>
            -0.65469385531375801 0.047986229022635926</leafValues></_>
        <_>
          <internalNodes>
            0 -1 99 0.012578453868627548</internalNodes>
          <leafValues>
            -0.10169157475951625 0.34220354893742561</leafValues></_>
        <_>
          <internalNodes>
            0 -1 100 0.023072414100170135</internalNodes>
          <leafValues>
            -0.099668778723003365 0.32092319186361995</leafValues></_>
        <_>
          <internalNodes>
            0 -1 101 0.012623678892850876</internalNodes>
          <leafValues>
            -0.10229133331722809 0.29255196663785737</leafValues></_>
        <_>
          <internalNodes>
            0 -1 102 -0.018570415675640106</internalNodes>
          <leafValues>
            -0.35836053854521716 0.080527329543248483</leafValues></_>
        <_>
          <internalNodes>
            0 -1 103 0.12347462773323059</internalNodes>
          <leafValues>
            -0.097112372321048898 0.28487605188177467</leafValues></_>
        <_>
          <internalNodes>
            0 -1 104 0.025383591651916504</internalNodes>
          <leafValues>
            -0.08256051184321099 0.28662376422075742</leafValues></_>
        <_>
          <internalNodes>
            0 -1 105 0.023728571832180023</internalNodes>
          <leafValues>
            -0.083899713575224896 0.27579105425268435</leafValues></_>
        <_>
          <internalNodes>
            0 -1 106 0.15344779193401337</internalNodes>
          <leafValues>
            0.033476962472471186 -0.70118846255106881</leafValues></_>
        <_>
          <internalNodes>
            0 -1 107 -0.057209447026252747</internalNodes>
          <leafValues>
            0.28623689939324137 -0.090183013312854637</leafValues></_>
        <_>
          <internalNodes>
            0 -1 108 0.010086812078952789</internalNodes>
          <leafValues>
            -0.076517147147465547 0.35164146047827644</leafValues></_>
        <_>
          <internalNodes>
            0 -1 109 0.014479383826255798</internalNodes>
          <leafValues>
            -0.11525905360487891 0.18276049866750047</leafValues></_>
        <_>
          <internalNodes>
            0 -1 110 0.0091663524508476257</internalNodes>
          <leafValues>
            -0.10400761481490133 0.19373696950405955</leafValues></_>
        <_>
          <internalNodes>
            0 -1 111 0.0034317821264266968</internalNodes>
          <leafValues>
            -0.21356537266529688 0.10167268123326784</leafValues></_>
        <_>
          <internalNodes>
            0 -1 112 -0.021387897431850433</internalNodes>
          <leafValues>
            -0.42175849183620434 0.058646493965648132</leafValues></_>
        <_>
          <internalNodes>
            0 -1 113 0.015788689255714417</internalNodes>
          <leafValues>
            -0.072180606047152276 0.33418597079988388</leafValues></_>
        <_>
          <internalNodes>
            0 -1 114 0.0029285401105880737</internalNodes>
          <leafValues>
            -0.28525378324509071 0.067333449923302341</leafValues></_>
        <_>
          <internalNodes>
            0 -1 115 0.21275447309017181</internalNodes>
          <leafValues>
            0.033218885589093722 -0.54426765752682005</leafValues></_>
        <_>
          <internalNodes>
            0 -1 116 -0.010139042511582375</internalNodes>
          <leafValues>
            -0.52527454674294427 0.033237138688348059</leafValues></_>
        <_>
          <internalNodes>
            0 -1 117 0.010116800665855408</internalNodes>
          <leafValues>
            -0.2393987129979433 0.071242432722384175</leafValues></_>
        <_>
          <internalNodes>
            0 -1 118 0.0022290237247943878</internalNodes>
          <leafValues>
            -0.10619009565465959 0.20488246559764878</leafValues></_>
        <_>
          <internalNodes>
            0 -1 119 -0.013590134680271149</internalNodes>
          <leafValues>
            0.28634247001089091 -0.065441889968044897</leafValues></_>
        <_>
          <internalNodes>
            0 -1 120 -0.008459530770778656</internalNodes>
          <leafValues>
            0.1876063146971019 -0.10296304734370153</leafValues></_>
        <_>
          <internalNodes>
            0 -1 121 -0.0074102729558944702</internalNodes>
          <leafValues>
            0.17814064805521379 -0.10991843534216819</leafValues></_>
        <_>
          <internalNodes>
            0 -1 122 -0.011046510189771652</internalNodes>
          <leafValues>
            -0.46755742255225063 0.038320187008201105</leafValues></_>
        <_>
          <internalNodes>
            0 -1 123 0.021987080574035645</internalNodes>
          <leafValues>
            0.041424578605785391 -0.40966203740346852</leafValues></_>
        <_>
          <internalNodes>
            0 -1 124 0.0022120997309684753</internalNodes>
          <leafValues>
            -0.079842577577101198 0.22036253712259546</leafValues></_>
        <_>
          <internalNodes>
            0 -1 125 -0.00099230743944644928</internalNodes>
          <leafValues>
            0.18352952833185962 -0.10140634939770567</leafValues></_>
        <_>
          <internalNodes>
            0 -1 126 -0.25317686796188354</internalNodes>
          <leafValues>
            -0.37893729162049183 0.045818522291196546</leafValues></_>
        <_>
          <internalNodes>
            0 -1 127 -0.14360031485557556</internalNodes>
          <leafValues>
            -0.43899167128243327 0.038566720461666378</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.2326784442507279</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 128 -0.013742841780185699</internalNodes>
          <leafValues>
            0.27075060831275238 -0.21347556565544717</leafValues></_>
        <_>
          <internalNodes>
            0 -1 129 -0.013766985386610031</internalNodes>
          <leafValues>
            -0.55792260649151715 0.080973829831640101</leafValues></_>
        <_>
          <internalNodes>
            0 -1 130 -0.013694018125534058</internalNodes>
          <leafValues>
            -0.40997254392005628 0.083226285783659246</leafValues></_>
        <_>
          <internalNodes>
            0 -1 131 -0.0021915696561336517</internalNodes>
          <leafValues>
            0.31429847964633817 -0.12085582865198163</leafValues></_>
        <_>
          <internalNodes>
            0 -1 132 0.0013863379135727882</internalNodes>
          <leafValues>
            -0.128259516474626 0.32355669569969864</leafValues></_>
        <_>
          <internalNodes>
            0 -1 133 0.011228740215301514</internalNodes>
          <leafValues>
            0.070487871509545247 -0.54532791179195539</leafValues></_>
        <_>
          <internalNodes>
            0 -1 134 -0.028017014265060425</internalNodes>
          <leafValues>
            0.13394152154671024 -0.24481260919561013</leafValues></_>
        <_>
          <internalNodes>
            0 -1 135 -0.070633500814437866</internalNodes>
          <leafValues>
            0.27909120504485957 -0.13012980083704884</leafValues></_>
        <_>
          <internalNodes>
            0 -1 136 0.02079617977142334</internalNodes>
          <leafValues>
            -0.092871982798381769 0.4031194866171578</leafValues></_>
        <_>
          <internalNodes>
            0 -1 137 -0.0080507770180702209</internalNodes>
          <leafValues>
            0.33828088440066312 -0.098640439123554274</leafValues></_>
        <_>
          <internalNodes>
            0 -1 138 0.028738260269165039</internalNodes>
          <leafValues>
            -0.17012772253363226 0.17333229253521296</leafValues></_>
        <_>
          <internalNodes>
            0 -1 139 -0.021742023527622223</internalNodes>
          <leafValues>
            -0.42744243260970194 0.061879430370059677</leafValues></_>
        <_>
          <internalNodes>
            0 -1 140 0.0040424223989248276</internalNodes>
          <leafValues>
            -0.093917743463084818 0.28532748755165227</leafValues></_>
        <_>
          <internalNodes>
            0 -1 141 -0.00721786729991436</internalNodes>
          <leafValues>
            0.43718867528898042 -0.06598521698088812</leafValues></_>
        <_>
          <internalNodes>
            0 -1 142 -0.034415319561958313</internalNodes>
          <leafValues>
            -0.41919909308222186 0.06108816493088521</leafValues></_>
        <_>
          <internalNodes>
            0 -1 143 -0.12664981186389923</internalNodes>
          <leafValues>
            -0.55668478375979613 0.046693123801553355</leafValues></_>
        <_>
          <internalNodes>
            0 -1 144 0.025291845202445984</internalNodes>
          <leafValues>
            -0.07681721886528356 0.3167926516497111</leafValues></_>
        <_>
          <internalNodes>
            0 -1 145 0.031548604369163513</internalNodes>
          <leafValues>
            -0.26403300975555821 0.08727790632168865</leafValues></_>
        <_>
          <internalNodes>
            0 -1 146 -0.0064409803599119186</internalNodes>
          <leafValues>
            0.29086453461498707 -0.080249944983784627</leafValues></_>
        <_>
          <internalNodes>
            0 -1 147 0.01265953853726387</internalNodes>
          <leafValues>
            0.04208352381305494 -0.54446908945786721</leafValues></_>
        <_>
          <internalNodes>
            0 -1 148 0.0025648921728134155</internalNodes>
          <leafValues>
            -0.29919243971907267 0.071262592562791507</leafValues></_>
        <_>
          <internalNodes>
            0 -1 149 0.24435749650001526</internalNodes>
          <leafValues>
            0.035810977283072511 -0.60084940158090139</leafValues></_>
        <_>
          <internalNodes>
            0 -1 150 -0.0033557992428541183</internalNodes>
          <leafValues>
            0.25129034726245553 -0.089745092273004368</leafValues></_>
        <_>
          <internalNodes>
            0 -1 151 0.02041248232126236</internalNodes>
          <leafValues>
            0.066171563237469852 -0.32232866558614193</leafValues></_>
        <_>
          <internalNodes>
            0 -1 152 0.011042967438697815</internalNodes>
          <leafValues>
            0.039344493680091464 -0.47504630342147475</leafValues></_>
        <_>
          <internalNodes>
            0 -1 153 0.0145857073366642</internalNodes>
          <leafValues>
            -0.068123100755327071 0.29483417556076458</leafValues></_>
        <_>
          <internalNodes>
            0 -1 154 -0.0056920852512121201</internalNodes>
          <leafValues>
            0.31335098857029042 -0.082078758914182565</leafValues></_>
        <_>
          <internalNodes>
            0 -1 155 0.0047072805464267731</internalNodes>
          <leafValues>
            0.042806025136153093 -0.54048350969214254</leafValues></_>
        <_>
          <internalNodes>
            0 -1 156 -0.010817825794219971</internalNodes>
          <leafValues>
            0.056179113831518024 -0.35455586504105746</leafValues></_>
        <_>
          <internalNodes>
            0 -1 157 -0.0044039012864232063</internalNodes>
          <leafValues>
            -0.57311875277691704 0.035803218224580706</leafValues></_>
        <_>
          <internalNodes>
            0 -1 158 0.023560427129268646</internalNodes>
          <leafValues>
            -0.071232177756476306 0.28938211014578902</leafValues></_>
        <_>
          <internalNodes>
            0 -1 159 0.0024557448923587799</internalNodes>
          <leafValues>
            -0.11373133731266838 0.16108459388270102</leafValues></_>
        <_>
          <internalNodes>
            0 -1 160 -0.016845569014549255</internalNodes>
          <leafValues>
            -0.62677694836436004 0.029803618480977834</leafValues></_>
        <_>
          <internalNodes>
            0 -1 161 -0.0092695672065019608</internalNodes>
          <leafValues>
            0.28637149394077455 -0.065819697375174444</leafValues></_>
        <_>
          <internalNodes>
            0 -1 162 -0.0064008720219135284</internalNodes>
          <leafValues>
            0.22785740748265357 -0.075809470128409273</leafValues></_>
        <_>
          <internalNodes>
            0 -1 163 0.0047085322439670563</internalNodes>
          <leafValues>
            -0.067023381752193037 0.23289049935510359</leafValues></_>
        <_>
          <internalNodes>
            0 -1 164 -0.00024033896625041962</internalNodes>
          <leafValues>
            0.14723650714736275 -0.11181884740861361</leafValues></_>
        <_>
          <internalNodes>
            0 -1 165 0.0058046728372573853</internalNodes>
          <leafValues>
            -0.068952457770393522 0.23742852570645145</leafValues></_>
        <_>
          <internalNodes>
            0 -1 166 -0.092465728521347046</internalNodes>
          <leafValues>
            -0.37422389338807716 0.043811648605361575</leafValues></_>
        <_>
          <internalNodes>
            0 -1 167 -0.0031134169548749924</internalNodes>
          <leafValues>
            0.2142412216021603 -0.071316019604927658</leafValues></_>
        <_>
          <internalNodes>
            0 -1 168 0.0016024578362703323</internalNodes>
          <leafValues>
            -0.097669968529024043 0.19196537258304577</leafValues></_>
        <_>
          <internalNodes>
            0 -1 169 -0.23452924191951752</internalNodes>
          <leafValues>
            0.46492681130284735 -0.033427904303688041</leafValues></_>
        <_>
          <internalNodes>
            0 -1 170 0.0080973803997039795</internalNodes>
          <leafValues>
            0.045034205576997464 -0.3832477296294492</leafValues></_>
        <_>
          <internalNodes>
            0 -1 171 0.12705492973327637</internalNodes>
          <leafValues>
            0.027974809013610654 -0.54464268545148564</leafValues></_>
        <_>
          <internalNodes>
            0 -1 172 0.02858416736125946</internalNodes>
          <leafValues>
            -0.068693877552400029 0.225791166641644</leafValues></_>
        <_>
          <internalNodes>
            0 -1 173 0.077963098883628845</internalNodes>
          <leafValues>
            -0.16845640622863042 0.088036073017813202</leafValues></_>
        <_>
          <internalNodes>
            0 -1 174 0.14223524928092957</internalNodes>
          <leafValues>
            -0.037077007861123973 0.43618732331856047</leafValues></_>
        <_>
          <internalNodes>
            0 -1 175 -0.011394277215003967</internalNodes>
          <leafValues>
            -0.20874857332071783 0.079262285186846429</leafValues></_>
        <_>
          <internalNodes>
            0 -1 176 0.014418035745620728</internalNodes>
          <leafValues>
            0.035918911634451496 -0.38214255039313921</leafValues></_>
        <_>
          <internalNodes>
            0 -1 177 -0.013170793652534485</internalNodes>
          <leafValues>
            0.17732318976304698 -0.081330296959204088</leafValues></_>
        <_>
          <internalNodes>
            0 -1 178 0.0066002346575260162</internalNodes>
          <leafValues>
            -0.092156072004701037 0.15551138778779591</leafValues></_>
        <_>
          <internalNodes>
            0 -1 179 -0.0141641516238451</internalNodes>
          <leafValues>
            -0.47732340017585623 0.034809893587911603</leafValues></_>
        <_>
          <internalNodes>
            0 -1 180 0.0061324350535869598</internalNodes>
          <leafValues>
            -0.088315900757197405 0.15962420626314267</leafValues></_>
        <_>
          <internalNodes>
            0 -1 181 0.016501814126968384</internalNodes>
          <leafValues>
            -0.23487364555101323 0.057703159308029009</leafValues></_>
        <_>
          <internalNodes>
            0 -1 182 -0.0079246126115322113</internalNodes>
          <leafValues>
            -0.40559862527131679 0.030835826599746086</leafValues></_>
        <_>
          <internalNodes>
            0 -1 183 0.004827132448554039</internalNodes>
          <leafValues>
            0.038471300292508587 -0.31521827721203932</leafValues></_>
        <_>
          <internalNodes>
            0 -1 184 -0.0048121735453605652</internalNodes>
          <leafValues>
            0.26436065979476825 -0.048455754403797235</leafValues></_>
        <_>
          <internalNodes>
            0 -1 185 -0.032990612089633942</internalNodes>
          <leafValues>
            0.2609640158204084 -0.046773520347423998</leafValues></_>
        <_>
          <internalNodes>
            0 -1 186 -0.015717923641204834</internalNodes>
          <leafValues>
            0.19924114214525845 -0.071215838911988877</leafValues></_>
        <_>
          <internalNodes>
            0 -1 187 0.0008531445637345314</internalNodes>
          <leafValues>
            -0.10655865337840879 0.11778444592728887</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.2157287654870486</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 188 0.034829244017601013</internalNodes>
          <leafValues>
            -0.16185786291714638 0.35237751039568943</leafValues></_>
        <_>
          <internalNodes>
            0 -1 189 -0.079672425985336304</internalNodes>
          <leafValues>
            0.18158173237335717 -0.18362400568531992</leafValues></_>
        <_>
          <internalNodes>
            0 -1 190 0.022130630910396576</internalNodes>
          <leafValues>
            -0.10221869111868648 0.33246058001101747</leafValues></_>
        <_>
          <internalNodes>
            0 -1 191 0.021921992301940918</internalNodes>
          <leafValues>
            -0.11016870217038058 0.33374947570786956</leafValues></_>
        <_>
          <internalNodes>
            0 -1 192 -0.014230471104383469</internalNodes>
          <leafValues>
            0.30927693969184594 -0.099039323111532587</leafValues></_>
        <_>
          <internalNodes>
            0 -1 193 0.0046362187713384628</internalNodes>
          <leafValues>
            0.06829160187113946 -0.44883377458741719</leafValues></_>
        <_>
          <internalNodes>
            0 -1 194 -0.063576042652130127</internalNodes>
          <leafValues>
            0.1283949318415874 -0.23539240417321997</leafValues></_>
        <_>
          <internalNodes>
            0 -1 195 -0.0047017801553010941</internalNodes>
          <leafValues>
            -0.59830855370251601 0.050089527094689654</leafValues></_>
        <_>
          <internalNodes>
            0 -1 196 0.013487488031387329</internalNodes>
          <leafValues>
            -0.090888463208966 0.32188523816488657</leafValues></_>
        <_>
          <internalNodes>
            0 -1 197 0.016134507954120636</internalNodes>
          <leafValues>
            0.079842746613531371 -0.35348797701959017</leafValues></_>
        <_>
          <internalNodes>
            0 -1 198 0.0107082799077034</internalNodes>
          <leafValues>
            -0.0717753025428223 0.40302086965593387</leafValues></_>
        <_>
          <internalNodes>
            0 -1 199 -0.0052700527012348175</internalNodes>
          <leafValues>
            0.33419673781918274 -0.087355505920595558</leafValues></_>
        <_>
          <internalNodes>
            0 -1 200 -0.010796010494232178</internalNodes>
          <leafValues>
            0.29570565832968115 -0.081387980212610067</leafValues></_>
        <_>
          <internalNodes>
            0 -1 201 0.0095398128032684326</internalNodes>
          <leafValues>
            -0.086468579299122023 0.28184995247955119</leafValues></_>
        <_>
          <internalNodes>
            0 -1 202 -0.13404515385627747</internalNodes>
          <leafValues>
            -0.47722915343101624 0.048186040724773914</leafValues></_>
        <_>
          <internalNodes>
            0 -1 203 -0.0048481449484825134</internalNodes>
          <leafValues>
            -0.43345947675427343 0.04636355854153415</leafValues></_>
        <_>
          <internalNodes>
            0 -1 204 0.023629181087017059</internalNodes>
          <leafValues>
            -0.062666630884046823 0.34674138970240992</leafValues></_>
        <_>
          <internalNodes>
            0 -1 205 0.010492146015167236</internalNodes>
          <leafValues>
            -0.25385017704497187 0.082400215289142029</leafValues></_>
        <_>
          <internalNodes>
            0 -1 206 0.076060518622398376</internalNodes>
          <leafValues>
            0.051710397831340175 -0.41872509312702827</leafValues></_>
        <_>
          <internalNodes>
            0 -1 207 -0.0044178590178489685</internalNodes>
          <leafValues>
            0.24151537266670503 -0.084448074827306388</leafValues></_>
        <_>
          <internalNodes>
            0 -1 208 0.040086455643177032</internalNodes>
          <leafValues>
            -0.07580083729247486 0.27417296870121516</leafValues></_>
        <_>
          <internalNodes>
            0 -1 209 0.0020866915583610535</internalNodes>
          <leafValues>
            -0.093417644035834344 0.22864086219122046</leafValues></_>
        <_>
          <internalNodes>
            0 -1 210 0.014310732483863831</internalNodes>
          <leafValues>
            -0.050845253680005448 0.36371931884626318</leafValues></_>
        <_>
          <internalNodes>
            0 -1 211 -0.0099866343662142754</internalNodes>
          <leafValues>
            -0.53656917811610827 0.037368559890082337</leafValues></_>
        <_>
          <internalNodes>
            0 -1 212 -0.0046622827649116516</internalNodes>
          <leafValues>
            -0.48502740628815594 0.034683953860940898</leafValues></_>
        <_>
          <internalNodes>
            0 -1 213 -0.010596383363008499</internalNodes>
          <leafValues>
            -0.50297185793486898 0.032008996753685362</leafValues></_>
        <_>
          <internalNodes>
            0 -1 214 -0.014272294938564301</internalNodes>
          <leafValues>
            -0.33092697285241474 0.048381898676893367</leafValues></_>
        <_>
          <internalNodes>
            0 -1 215 -0.30327200889587402</internalNodes>
          <leafValues>
            0.62615091488678476 -0.029007770441629218</leafValues></_>
        <_>
          <internalNodes>
            0 -1 216 0.20899544656276703</internalNodes>
          <leafValues>
            0.026029261836059438 -0.73891659984287117</leafValues></_>
        <_>
          <internalNodes>
            0 -1 217 0.024521112442016602</internalNodes>
          <leafValues>
            -0.11272758280452425 0.14577314078800754</leafValues></_>
        <_>
          <internalNodes>
            0 -1 218 0.40859696269035339</internalNodes>
          <leafValues>
            0.035500546044939775 -0.46636852779371429</leafValues></_>
        <_>
          <internalNodes>
            0 -1 219 -0.0043192207813262939</internalNodes>
          <leafValues>
            0.047407409293847777 -0.33765828583536001</leafValues></_>
        <_>
          <internalNodes>
            0 -1 220 0.010202143341302872</internalNodes>
          <leafValues>
            0.034369450132805734 -0.48075429387708385</leafValues></_>
        <_>
          <internalNodes>
            0 -1 221 -0.0072918925434350967</internalNodes>
          <leafValues>
            0.25042755197753241 -0.066287168540764774</leafValues></_>
        <_>
          <internalNodes>
            0 -1 222 -0.0077929385006427765</internalNodes>
          <leafValues>
            0.19127761404031832 -0.084928523309808754</leafValues></_>
        <_>
          <internalNodes>
            0 -1 223 -0.0042309239506721497</internalNodes>
          <leafValues>
            0.15705482782882479 -0.10563457193794025</leafValues></_>
        <_>
          <internalNodes>
            0 -1 224 -0.03860907256603241</internalNodes>
          <leafValues>
            -0.6636377749209923 0.030781395960604689</leafValues></_>
        <_>
          <internalNodes>
            0 -1 225 0.020848441869020462</internalNodes>
          <leafValues>
            0.027916222235074745 -0.48702449971997752</leafValues></_>
        <_>
          <internalNodes>
            0 -1 226 -0.0088255405426025391</internalNodes>
          <leafValues>
            0.19066585710327671 -0.08145320743180573</leafValues></_>
        <_>
          <internalNodes>
            0 -1 227 0.049316272139549255</internalNodes>
          <leafValues>
            -0.049261058227688455 0.29242459176869834</leafValues></_>
        <_>
          <internalNodes>
            0 -1 228 -0.0060177799314260483</internalNodes>
          <leafValues>
            0.234688493275374 -0.076714658851979589</leafValues></_>
        <_>
          <internalNodes>
            0 -1 229 0.0045469850301742554</internalNodes>
          <leafValues>
            -0.16943513567047425 0.085055051275452612</leafValues></_>
        <_>
          <internalNodes>
            0 -1 230 0.0099786520004272461</internalNodes>
          <leafValues>
            -0.098616807524847763 0.15459822692333669</leafValues></_>
        <_>
          <internalNodes>
            0 -1 231 0.032597184181213379</internalNodes>
          <leafValues>
            -0.062311940918981269 0.26227331913721597</leafValues></_>
        <_>
          <internalNodes>
            0 -1 232 -0.15730927884578705</internalNodes>
          <leafValues>
            0.23938876770879541 -0.056463137493350218</leafValues></_>
        <_>
          <internalNodes>
            0 -1 233 0.008059624582529068</internalNodes>
          <leafValues>
            -0.052753201448697877 0.24975185829473431</leafValues></_>
        <_>
          <internalNodes>
            0 -1 234 -0.0035891551524400711</internalNodes>
          <leafValues>
            -0.41355717194977931 0.034236954667475589</leafValues></_>
        <_>
          <internalNodes>
            0 -1 235 -0.020831044763326645</internalNodes>
          <leafValues>
            0.28229544451749039 -0.046919033612002642</leafValues></_>
        <_>
          <internalNodes>
            0 -1 236 -0.033408336341381073</internalNodes>
          <leafValues>
            -0.75123845099297115 0.018411518100155275</leafValues></_>
        <_>
          <internalNodes>
            0 -1 237 0.11258253455162048</internalNodes>
          <leafValues>
            0.017846471466596826 -0.5929791069285022</leafValues></_>
        <_>
          <internalNodes>
            0 -1 238 -0.012306328862905502</internalNodes>
          <leafValues>
            -0.33303528830327678 0.037729550716342576</leafValues></_>
        <_>
          <internalNodes>
            0 -1 239 0.052926555275917053</internalNodes>
          <leafValues>
            0.023854471328295188 -0.48728255583316349</leafValues></_>
        <_>
          <internalNodes>
            0 -1 240 -0.016934990882873535</internalNodes>
          <leafValues>
            -0.35420818109037999 0.03117854358661586</leafValues></_>
        <_>
          <internalNodes>
            0 -1 241 -0.0042415410280227661</internalNodes>
          <leafValues>
            0.10985039108791453 -0.11659318759489662</leafValues></_>
        <_>
          <internalNodes>
            0 -1 242 -0.042875763028860092</internalNodes>
          <leafValues>
            -0.70042544408238139 0.017009609994337187</leafValues></_>
        <_>
          <internalNodes>
            0 -1 243 0.01300802081823349</internalNodes>
          <leafValues>
            -0.052065900356485596 0.22834951571411058</leafValues></_>
        <_>
          <internalNodes>
            0 -1 244 0.0082499049603939056</internalNodes>
          <leafValues>
            -0.06336627673837586 0.18519413673596738</leafValues></_>
        <_>
          <internalNodes>
            0 -1 245 0.0055444873869419098</internalNodes>
          <leafValues>
            -0.085562589916208673 0.13554290410952033</leafValues></_>
        <_>
          <internalNodes>
            0 -1 246 0.01054660975933075</internalNodes>
          <leafValues>
            0.038558389128673889 -0.29461869122328871</leafValues></_>
        <_>
          <internalNodes>
            0 -1 247 0.010393552482128143</internalNodes>
          <leafValues>
            -0.06250289958171755 0.17758143294021089</leafValues></_>
        <_>
          <internalNodes>
            0 -1 248 -0.0068521760404109955</internalNodes>
          <leafValues>
            0.22217886205419521 -0.058817833267704331</leafValues></_>
        <_>
          <internalNodes>
            0 -1 249 -0.0057850982993841171</internalNodes>
          <leafValues>
            -0.25193194263729307 0.04445889117700149</leafValues></_>
        <_>
          <internalNodes>
            0 -1 250 0.041912995278835297</internalNodes>
          <leafValues>
            -0.066751069673446531 0.16650223655949484</leafValues></_>
        <_>
          <internalNodes>
            0 -1 251 -0.0063526611775159836</internalNodes>
          <leafValues>
            0.22435449561609699 -0.050625097031610451</leafValues></_>
        <_>
          <internalNodes>
            0 -1 252 -0.027984950691461563</internalNodes>
          <leafValues>
            -0.29144686476686654 0.037226725579808502</leafValues></_>
        <_>
          <internalNodes>
            0 -1 253 0.0063022412359714508</internalNodes>
          <leafValues>
            0.031066294958188898 -0.34160386446851326</leafValues></_>
        <_>
          <internalNodes>
            0 -1 254 -0.020422309637069702</internalNodes>
          <leafValues>
            0.063904002988359188 -0.167171724237902</leafValues></_>
        <_>
          <internalNodes>
            0 -1 255 0.00028139352798461914</internalNodes>
          <leafValues>
            -0.10593764621817049 0.10153465663539778</leafValues></_>
        <_>
          <internalNodes>
            0 -1 256 -0.0025425129570066929</internalNodes>
          <leafValues>
            -0.51073470143646826 0.020091957456656394</leafValues></_>
        <_>
          <internalNodes>
            0 -1 257 -0.23605823516845703</internalNodes>
          <leafValues>
            -0.84573184155829462 0.010246038848971144</leafValues></_>
        <_>
          <internalNodes>
            0 -1 258 -0.039815995842218399</internalNodes>
          <leafValues>
            -0.36868146084362929 0.024500317186057188</leafValues></_>
        <_>
          <internalNodes>
            0 -1 259 0.2011650949716568</internalNodes>
          <leafValues>
            0.021866157202003113 -0.43249674244776426</leafValues></_>
        <_>
          <internalNodes>
            0 -1 260 -0.032578818500041962</internalNodes>
          <leafValues>
            0.2878960729345762 -0.033417422275519915</leafValues></_>
        <_>
          <internalNodes>
            0 -1 261 0.0030215159058570862</internalNodes>
          <leafValues>
            -0.072933133519713728 0.13047121950670854</leafValues></_>
        <_>
          <internalNodes>
            0 -1 262 -0.023308791220188141</internalNodes>
          <leafValues>
            0.24458751249699173 -0.039187081851342537</leafValues></_>
        <_>
          <internalNodes>
            0 -1 263 0.019359931349754333</internalNodes>
          <leafValues>
            -0.081963503704818974 0.12206501619460208</leafValues></_>
        <_>
          <internalNodes>
            0 -1 264 0.026343196630477905</internalNodes>
          <leafValues>
            0.024065693183804908 -0.40792771875886308</leafValues></_>
        <_>
          <internalNodes>
            0 -1 265 0.12892873585224152</internalNodes>
          <leafValues>
            -0.031674505773251045 0.3557466315207764</leafValues></_>
        <_>
          <internalNodes>
            0 -1 266 0.0035326573997735977</internalNodes>
          <leafValues>
            -0.067476925550474492 0.14179632266980216</leafValues></_>
        <_>
          <internalNodes>
            0 -1 267 0.00068577751517295837</internalNodes>
          <leafValues>
            -0.098379639151714202 0.094714494654459289</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.2137889844738541</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 268 -0.1108122318983078</internalNodes>
          <leafValues>
            0.42615407045095838 -0.14324355174449632</leafValues></_>
        <_>
          <internalNodes>
            0 -1 269 0.074987143278121948</internalNodes>
          <leafValues>
            -0.25774334688697098 0.14623804998735643</leafValues></_>
        <_>
          <internalNodes>
            0 -1 270 0.017176307737827301</internalNodes>
          <leafValues>
            -0.32688629530378038 0.097220418384613455</leafValues></_>
        <_>
          <internalNodes>
            0 -1 271 0.0026548523455858231</internalNodes>
          <leafValues>
            -0.10705653749529268 0.24609884045701338</leafValues></_>
        <_>
          <internalNodes>
            0 -1 272 -0.044203817844390869</internalNodes>
          <leafValues>
            -0.32769130439101357 0.071290140700284818</leafValues></_>
        <_>
          <internalNodes>
            0 -1 273 -0.0032310709357261658</internalNodes>
          <leafValues>
            0.26027529125785182 -0.090050947986847152</leafValues></_>
        <_>
          <internalNodes>
            0 -1 274 -0.019366517663002014</internalNodes>
          <leafValues>
            0.27731107343462985 -0.084547023143878852</leafValues></_>
        <_>
          <internalNodes>
            0 -1 275 -0.011822091415524483</internalNodes>
          <leafValues>
            0.42123417460126067 -0.050003253005943542</leafValues></_>
        <_>
          <internalNodes>
            0 -1 276 0.0035188589245080948</internalNodes>
          <leafValues>
            -0.14802847926718998 0.13902700899176945</leafValues></_>
        <_>
          <internalNodes>
            0 -1 277 0.029252436012029648</internalNodes>
          <leafValues>
            -0.06629715985635537 0.35754608334634941</leafValues></_>
        <_>
          <internalNodes>
            0 -1 278 -0.00046477001160383224</internalNodes>
          <leafValues>
            -0.21845421525785183 0.093966037222131191</leafValues></_>
        <_>
          <internalNodes>
            0 -1 279 -0.015343755483627319</internalNodes>
          <leafValues>
            -0.55467420390211042 0.035580748775940273</leafValues></_>
        <_>
          <internalNodes>
            0 -1 280 0.058777809143066406</internalNodes>
          <leafValues>
            -0.10938036151275822 0.181731833324697</leafValues></_>
        <_>
          <internalNodes>
            0 -1 281 0.068816229701042175</internalNodes>
          <leafValues>
            -0.079022133277080728 0.27325310775741907</leafValues></_>
        <_>
          <internalNodes>
            0 -1 282 -0.0070246867835521698</internalNodes>
          <leafValues>
            0.33275233843241891 -0.059998761695987307</leafValues></_>
        <_>
          <internalNodes>
            0 -1 283 0.013568814843893051</internalNodes>
          <leafValues>
            0.045942229891287878 -0.42462296387403375</leafValues></_>
        <_>
          <internalNodes>
            0 -1 284 -0.0018812511116266251</internalNodes>
          <leafValues>
            0.20601732899914699 -0.089559904175004507</leafValues></_>
        <_>
          <internalNodes>
            0 -1 285 0.0084651969373226166</internalNodes>
          <leafValues>
            -0.086072751346826376 0.20515100622197874</leafValues></_>
        <_>
          <internalNodes>
            0 -1 286 -0.0074461661279201508</internalNodes>
          <leafValues>
            0.20472694986573081 -0.09816640363236577</leafValues></_>
        <_>
          <internalNodes>
            0 -1 287 0.015496373176574707</internalNodes>
          <leafValues>
            0.037045243638655009 -0.45271732575721374</leafValues></_>
        <_>
          <internalNodes>
            0 -1 288 -0.10997108370065689</internalNodes>
          <leafValues>
            -0.40237081316100726 0.038772150998009611</leafValues></_>
        <_>
          <internalNodes>
            0 -1 289 -0.0011399835348129272</internalNodes>
          <leafValues>
            -0.19083905138752036 0.097401820614990586</leafValues></_>
        <_>
          <internalNodes>
            0 -1 290 -0.012715667486190796</internalNodes>
          <leafValues>
            0.31351410041779015 -0.049522519192510439</leafValues></_>
        <_>
          <internalNodes>
            0 -1 291 0.0070101246237754822</internalNodes>
          <leafValues>
            -0.074862879260004803 0.20958084259998777</leafValues></_>
        <_>
          <internalNodes>
            0 -1 292 -0.010062277317047119</internalNodes>
          <leafValues>
            0.23239324008301157 -0.064048606188151253</leafValues></_>
        <_>
          <internalNodes>
            0 -1 293 0.012371949851512909</internalNodes>
          <leafValues>
            -0.070884691867557789 0.21036485776264405</leafValues></_>
        <_>
          <internalNodes>
            0 -1 294 0.0010227523744106293</internalNodes>
          <leafValues>
            -0.12024972222604868 0.12217240015004842</leafValues></_>
        <_>
          <internalNodes>
            0 -1 295 0.0035462118685245514</internalNodes>
          <leafValues>
            0.037147572765163374 -0.38867034834975028</leafValues></_>
        <_>
          <internalNodes>
            0 -1 296 -0.0030946210026741028</internalNodes>
          <leafValues>
            -0.41053873230504689 0.039516925336036096</leafValues></_>
        <_>
          <internalNodes>
            0 -1 297 0.0047371853142976761</internalNodes>
          <leafValues>
            -0.07747150885156312 0.19121021706396851</leafValues></_>
        <_>
          <internalNodes>
            0 -1 298 -0.0096782892942428589</internalNodes>
          <leafValues>
            -0.2139696898986238 0.063265613760197778</leafValues></_>
        <_>
          <internalNodes>
            0 -1 299 0.024098396301269531</internalNodes>
          <leafValues>
            -0.053682669792798308 0.25199440491681779</leafValues></_>
        <_>
          <internalNodes>
            0 -1 300 -0.0050207003951072693</internalNodes>
          <leafValues>
            0.20806128159903253 -0.062773807293116643</leafValues></_>
        <_>
          <internalNodes>
            0 -1 301 0.0067705251276493073</internalNodes>
          <leafValues>
            -0.075365807584365993 0.17132871073446576</leafValues></_>
        <_>
          <internalNodes>
            0 -1 302 0.0032112952321767807</internalNodes>
          <leafValues>
            0.029316256229355887 -0.44922308996307453</leafValues></_>
        <_>
          <internalNodes>
            0 -1 303 0.0040544308722019196</internalNodes>
          <leafValues>
            0.054224363805762739 -0.22917689522045831</leafValues></_>
        <_>
          <internalNodes>
            0 -1 304 0.027847364544868469</internalNodes>
          <leafValues>
            -0.10676241071915253 0.1216016557971954</leafValues></_>
        <_>
          <internalNodes>
            0 -1 305 -0.033845797181129456</internalNodes>
          <leafValues>
            0.31144001092385282 -0.055631506893769431</leafValues></_>
        <_>
          <internalNodes>
            0 -1 306 0.012671941891312599</internalNodes>
          <leafValues>
            0.035425981153200926 -0.36431695078282889</leafValues></_>
        <_>
          <internalNodes>
            0 -1 307 0.074011132121086121</internalNodes>
          <leafValues>
            0.027900705503625372 -0.40040803205805298</leafValues></_>
        <_>
          <internalNodes>
            0 -1 308 -0.0055180415511131287</internalNodes>
          <leafValues>
            -0.28464349326985594 0.042719379751933566</leafValues></_>
        <_>
          <internalNodes>
            0 -1 309 0.0038274973630905151</internalNodes>
          <leafValues>
            -0.070489968628985752 0.17134852145370394</leafValues></_>
        <_>
          <internalNodes>
            0 -1 310 0.019318848848342896</internalNodes>
          <leafValues>
            -0.063399622745988343 0.18842939706431655</leafValues></_>
        <_>
          <internalNodes>
            0 -1 311 0.15105798840522766</internalNodes>
          <leafValues>
            -0.073088648948681667 0.17329714991882411</leafValues></_>
        <_>
          <internalNodes>
            0 -1 312 -0.021714448928833008</internalNodes>
          <leafValues>
            0.069133148562703292 -0.18966123649092975</leafValues></_>
        <_>
          <internalNodes>
            0 -1 313 0.049145013093948364</internalNodes>
          <leafValues>
            0.022958398290545391 -0.57151377273914683</leafValues></_>
        <_>
          <internalNodes>
            0 -1 314 -0.00045668333768844604</internalNodes>
          <leafValues>
            0.12015411591421243 -0.095013562570513813</leafValues></_>
        <_>
          <internalNodes>
            0 -1 315 0.11711549758911133</internalNodes>
          <leafValues>
            0.025195192366459965 -0.45172616672609683</leafValues></_>
        <_>
          <internalNodes>
            0 -1 316 0.0013303309679031372</internalNodes>
          <leafValues>
            0.031925763687166514 -0.33793291230073608</leafValues></_>
        <_>
          <internalNodes>
            0 -1 317 -0.010797888040542603</internalNodes>
          <leafValues>
            0.16927316528343711 -0.06628085695205474</leafValues></_>
        <_>
          <internalNodes>
            0 -1 318 0.013728819787502289</internalNodes>
          <leafValues>
            -0.04410372109737374 0.24349513341200132</leafValues></_>
        <_>
          <internalNodes>
            0 -1 319 0.003014538437128067</internalNodes>
          <leafValues>
            -0.095487048196923857 0.13970702366606066</leafValues></_>
        <_>
          <internalNodes>
            0 -1 320 -0.018393289297819138</internalNodes>
          <leafValues>
            -0.58884766452219539 0.019507883127261875</leafValues></_>
        <_>
          <internalNodes>
            0 -1 321 -0.0043333135545253754</internalNodes>
          <leafValues>
            0.11956135630341869 -0.092525183560574376</leafValues></_>
        <_>
          <internalNodes>
            0 -1 322 -0.031213469803333282</internalNodes>
          <leafValues>
            0.25207917996246004 -0.046973248288949394</leafValues></_>
        <_>
          <internalNodes>
            0 -1 323 -0.013371836394071579</internalNodes>
          <leafValues>
            0.21375734117836717 -0.055459902679842923</leafValues></_>
        <_>
          <internalNodes>
            0 -1 324 0.0092183351516723633</internalNodes>
          <leafValues>
            0.027571808764242665 -0.44609179108686303</leafValues></_>
        <_>
          <internalNodes>
            0 -1 325 -0.012973565608263016</internalNodes>
          <leafValues>
            -0.35014612015272806 0.027227178200749779</leafValues></_>
        <_>
          <internalNodes>
            0 -1 326 -0.01178094744682312</internalNodes>
          <leafValues>
            -0.41167301112071103 0.025151041636336469</leafValues></_>
        <_>
          <internalNodes>
            0 -1 327 0.0027551520615816116</internalNodes>
          <leafValues>
            -0.063039104703151425 0.16335830903974621</leafValues></_>
        <_>
          <internalNodes>
            0 -1 328 0.084439843893051147</internalNodes>
          <leafValues>
            0.017418006209276519 -0.5938905480011345</leafValues></_>
        <_>
          <internalNodes>
            0 -1 329 0.00037787202745676041</internalNodes>
          <leafValues>
            -0.089865438278031839 0.11060489146076208</leafValues></_>
        <_>
          <internalNodes>
            0 -1 330 0.026246905326843262</internalNodes>
          <leafValues>
            -0.05233122129983446 0.18748936355520576</leafValues></_>
        <_>
          <internalNodes>
            0 -1 331 -0.0090737007558345795</internalNodes>
          <leafValues>
            0.1874699974851218 -0.05693893966873536</leafValues></_>
        <_>
          <internalNodes>
            0 -1 332 0.02250245213508606</internalNodes>
          <leafValues>
            -0.21480900830725 0.044595984671465937</leafValues></_>
        <_>
          <internalNodes>
            0 -1 333 0.14419978857040405</internalNodes>
          <leafValues>
            -0.048371048260453665 0.21185456168703456</leafValues></_>
        <_>
          <internalNodes>
            0 -1 334 0.0050290487706661224</internalNodes>
          <leafValues>
            0.032726362096437651 -0.28407031672689137</leafValues></_>
        <_>
          <internalNodes>
            0 -1 335 -0.033553473651409149</internalNodes>
          <leafValues>
            -0.46645338521083496 0.019346093012270624</leafValues></_>
        <_>
          <internalNodes>
            0 -1 336 0.0004321560263633728</internalNodes>
          <leafValues>
            0.060539172905485522 -0.14491996232252408</leafValues></_>
        <_>
          <internalNodes>
            0 -1 337 0.12041205167770386</internalNodes>
          <leafValues>
            0.022378201367656825 -0.40167928966956118</leafValues></_>
        <_>
          <internalNodes>
            0 -1 338 -0.28695875406265259</internalNodes>
          <leafValues>
            -0.60313943294923811 0.013303980979610016</leafValues></_>
        <_>
          <internalNodes>
            0 -1 339 -0.014242175966501236</internalNodes>
          <leafValues>
            0.26007938395950631 -0.034993802207648035</leafValues></_>
        <_>
          <internalNodes>
            0 -1 340 -0.046926543116569519</internalNodes>
          <leafValues>
            0.14139760687391509 -0.067018976780476816</leafValues></_>
        <_>
          <internalNodes>
            0 -1 341 0.041065327823162079</internalNodes>
          <leafValues>
            -0.093110257318843884 0.098696057582945404</leafValues></_>
        <_>
          <internalNodes>
            0 -1 342 -0.039555840194225311</internalNodes>
          <leafValues>
            0.32519125848604613 -0.030187986798762518</leafValues></_>
        <_>
          <internalNodes>
            0 -1 343 0.00057316571474075317</internalNodes>
          <leafValues>
            -0.091408897505629624 0.11909946500981347</leafValues></_>
        <_>
          <internalNodes>
            0 -1 344 -0.016087044030427933</internalNodes>
          <leafValues>
            -0.38205619176196198 0.02229791502332179</leafValues></_>
        <_>
          <internalNodes>
            0 -1 345 0.0030799228698015213</internalNodes>
          <leafValues>
            -0.049109920995828796 0.16863653042543308</leafValues></_>
        <_>
          <internalNodes>
            0 -1 346 -0.0034316964447498322</internalNodes>
          <leafValues>
            0.086124484931880019 -0.096988143411564531</leafValues></_>
        <_>
          <internalNodes>
            0 -1 347 0.015698425471782684</internalNodes>
          <leafValues>
            -0.061137746196912049 0.15118559092345799</leafValues></_>
        <_>
          <internalNodes>
            0 -1 348 0.03075040876865387</internalNodes>
          <leafValues>
            0.024086265711066236 -0.35633939380991142</leafValues></_>
        <_>
          <internalNodes>
            0 -1 349 -0.14828649163246155</internalNodes>
          <leafValues>
            -0.56333762573217372 0.013905334883210363</leafValues></_>
        <_>
          <internalNodes>
            0 -1 350 -0.00024551525712013245</internalNodes>
          <leafValues>
            -0.16227171169135962 0.053478830933888138</leafValues></_>
        <_>
          <internalNodes>
            0 -1 351 0.062760822474956512</internalNodes>
          <leafValues>
            -0.042004532034395227 0.22116357619048077</leafValues></_>
        <_>
          <internalNodes>
            0 -1 352 -0.02839907631278038</internalNodes>
          <leafValues>
            -0.37613097306807253 0.022886779407648196</leafValues></_>
        <_>
          <internalNodes>
            0 -1 353 -0.012833647429943085</internalNodes>
          <leafValues>
            -0.23967515938089345 0.035809163715884086</leafValues></_>
        <_>
          <internalNodes>
            0 -1 354 0.28321546316146851</internalNodes>
          <leafValues>
            0.020691899702617134 -0.39012385393597571</leafValues></_>
        <_>
          <internalNodes>
            0 -1 355 -0.098165832459926605</internalNodes>
          <leafValues>
            -0.70982082478280362 0.0098654552779761286</leafValues></_>
        <_>
          <internalNodes>
            0 -1 356 -0.001837264746427536</internalNodes>
          <leafValues>
            0.11281878996955544 -0.068303665983001874</leafValues></_>
        <_>
          <internalNodes>
            0 -1 357 0.098630532622337341</internalNodes>
          <leafValues>
            0.014755937278945374 -0.53880224585840475</leafValues></_>
        <_>
          <internalNodes>
            0 -1 358 -0.076776482164859772</internalNodes>
          <leafValues>
            -0.31086197666270748 0.023364544923981916</leafValues></_>
        <_>
          <internalNodes>
            0 -1 359 -0.0014095976948738098</internalNodes>
          <leafValues>
            -0.11185813635198381 0.073667034612160856</leafValues></_>
        <_>
          <internalNodes>
            0 -1 360 -0.0035461136139929295</internalNodes>
          <leafValues>
            -0.57817141444097897 0.013173004413012246</leafValues></_>
        <_>
          <internalNodes>
            0 -1 361 -0.0061404034495353699</internalNodes>
          <leafValues>
            0.16163223567404048 -0.048389010439182117</leafValues></_>
        <_>
          <internalNodes>
            0 -1 362 -0.30281049013137817</internalNodes>
          <leafValues>
            -0.48899675006351212 0.01701953821803498</leafValues></_>
        <_>
          <internalNodes>
            0 -1 363 0.040664039552211761</internalNodes>
          <leafValues>
            0.018257756249219565 -0.40550607772200703</leafValues></_>
        <_>
          <internalNodes>
            0 -1 364 0.006822146475315094</internalNodes>
          <leafValues>
            -0.093127657747317003 0.084973886493450168</leafValues></_>
        <_>
          <internalNodes>
            0 -1 365 -0.2672259509563446</internalNodes>
          <leafValues>
            -0.68666905470062489 0.011326651963417702</leafValues></_>
        <_>
          <internalNodes>
            0 -1 366 -0.039732620120048523</internalNodes>
          <leafValues>
            -0.51645068186995213 0.013647470792082832</leafValues></_>
        <_>
          <internalNodes>
            0 -1 367 -0.27748876810073853</internalNodes>
          <leafValues>
            0.53860925293957129 -0.015261278319504695</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.2462782697470118</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 368 -0.030542656779289246</internalNodes>
          <leafValues>
            0.2885941284561937 -0.20480918823132752</leafValues></_>
        <_>
          <internalNodes>
            0 -1 369 0.059996306896209717</internalNodes>
          <leafValues>
            -0.18809499060767698 0.14340936813977603</leafValues></_>
        <_>
          <internalNodes>
            0 -1 370 0.049824133515357971</internalNodes>
          <leafValues>
            -0.076819501941219198 0.31260484750381068</leafValues></_>
        <_>
          <internalNodes>
            0 -1 371 0.00043003447353839874</internalNodes>
          <leafValues>
            -0.15295285915008455 0.15186775601987856</leafValues></_>
        <_>
          <internalNodes>
            0 -1 372 -0.002695135772228241</internalNodes>
          <leafValues>
            -0.25513298150724267 0.086823181417023707</leafValues></_>
        <_>
          <internalNodes>
            0 -1 373 0.0036869756877422333</internalNodes>
          <leafValues>
            -0.075597228024882515 0.26223592689646757</leafValues></_>
        <_>
          <internalNodes>
            0 -1 374 -0.012664016336202621</internalNodes>
          <leafValues>
            -0.38043725157415964 0.050511232344833568</leafValues></_>
        <_>
          <internalNodes>
            0 -1 375 0.043436668813228607</internalNodes>
          <leafValues>
            -0.20579714755438872 0.089812900444062357</leafValues></_>
        <_>
          <internalNodes>
            0 -1 376 0.015869744122028351</internalNodes>
          <leafValues>
            -0.10179270499647398 0.19328279092823461</leafValues></_>
        <_>
          <internalNodes>
            0 -1 377 -0.021377250552177429</internalNodes>
          <leafValues>
            0.27017878744078466 -0.0773165458464279</leafValues></_>
        <_>
          <internalNodes>
            0 -1 378 -0.005642009899020195</internalNodes>
          <leafValues>
            0.25756712104418117 -0.073279685047291127</leafValues></_>
        <_>
          <internalNodes>
            0 -1 379 -0.0080646201968193054</internalNodes>
          <leafValues>
            -0.32894848748408501 0.061886973786629079</leafValues></_>
        <_>
          <internalNodes>
            0 -1 380 0.022488534450531006</internalNodes>
          <leafValues>
            -0.073815239583120196 0.26785945148594226</leafValues></_>
        <_>
          <internalNodes>
            0 -1 381 -0.033279120922088623</internalNodes>
          <leafValues>
            0.064703941926729527 -0.31283695738050782</leafValues></_>
        <_>
          <internalNodes>
            0 -1 382 -0.0063301362097263336</internalNodes>
          <leafValues>
            0.32254109869397674 -0.058712294378706405</leafValues></_>
        <_>
          <internalNodes>
            0 -1 383 0.014154508709907532</internalNodes>
          <leafValues>
            -0.096415508068500785 0.18678690623794234</leafValues></_>
        <_>
          <internalNodes>
            0 -1 384 0.019511975347995758</internalNodes>
          <leafValues>
            -0.044896550985466951 0.38124578204057152</leafValues></_>
        <_>
          <internalNodes>
            0 -1 385 -0.0037809060886502266</internalNodes>
          <leafValues>
            -0.54686696860414341 0.033139308196681996</leafValues></_>
        <_>
          <internalNodes>
            0 -1 386 0.0056232064962387085</internalNodes>
          <leafValues>
            -0.072708975081452701 0.21059915357948211</leafValues></_>
        <_>
          <internalNodes>
            0 -1 387 -0.075021177530288696</internalNodes>
          <leafValues>
            0.2925341905488732 -0.051239342350485127</leafValues></_>
        <_>
          <internalNodes>
            0 -1 388 0.017915159463882446</internalNodes>
          <leafValues>
            0.032638615245908616 -0.46129343265471223</leafValues></_>
        <_>
          <internalNodes>
            0 -1 389 -0.070025339722633362</internalNodes>
          <leafValues>
            -0.36243677335151436 0.03628656207663343</leafValues></_>
        <_>
          <internalNodes>
            0 -1 390 0.043266855180263519</internalNodes>
          <leafValues>
            0.023063339225424567 -0.58143732923337033</leafValues></_>
        <_>
          <internalNodes>
            0 -1 391 0.0019389614462852478</internalNodes>
          <leafValues>
            -0.1646761979420753 0.083346668255492626</leafValues></_>
        <_>
          <internalNodes>
            0 -1 392 0.026605293154716492</internalNodes>
          <leafValues>
            -0.065108784286495469 0.21577496947040947</leafValues></_>
        <_>
          <internalNodes>
            0 -1 393 -0.012388540431857109</internalNodes>
          <leafValues>
            0.31508212733262991 -0.049934501992927302</leafValues></_>
        <_>
          <internalNodes>
            0 -1 394 0.026034548878669739</internalNodes>
          <leafValues>
            -0.069045007436222536 0.21967370141011783</leafValues></_>
        <_>
          <internalNodes>
            0 -1 395 0.0084511563181877136</internalNodes>
          <leafValues>
            -0.063801301673537938 0.20722418615873964</leafValues></_>
        <_>
          <internalNodes>
            0 -1 396 0.0014350414276123047</internalNodes>
          <leafValues>
            -0.083860125437820579 0.13806551698170527</leafValues></_>
        <_>
          <internalNodes>
            0 -1 397 0.0092848390340805054</internalNodes>
          <leafValues>
            -0.068597338929733506 0.19031585921968971</leafValues></_>
        <_>
          <internalNodes>
            0 -1 398 0.024666190147399902</internalNodes>
          <leafValues>
            -0.057440725616626762 0.20917720561132191</leafValues></_>
        <_>
          <internalNodes>
            0 -1 399 -0.038284026086330414</internalNodes>
          <leafValues>
            -0.33250849896472084 0.036497057178590031</leafValues></_>
        <_>
          <internalNodes>
            0 -1 400 -0.013329282402992249</internalNodes>
          <leafValues>
            0.14238364593137395 -0.08236074090107838</leafValues></_>
        <_>
          <internalNodes>
            0 -1 401 0.077909514307975769</internalNodes>
          <leafValues>
            -0.13709110145671599 0.080659251256775963</leafValues></_>
        <_>
          <internalNodes>
            0 -1 402 0.066738933324813843</internalNodes>
          <leafValues>
            0.03684194351384288 -0.33157416814289048</leafValues></_>
        <_>
          <internalNodes>
            0 -1 403 0.03035050630569458</internalNodes>
          <leafValues>
            -0.058642001191710778 0.21874621679171233</leafValues></_>
        <_>
          <internalNodes>
            0 -1 404 -0.11003067344427109</internalNodes>
          <leafValues>
            -0.39758214904678502 0.030016516093541331</leafValues></_>
        <_>
          <internalNodes>
            0 -1 405 0.016484577208757401</internalNodes>
          <leafValues>
            0.036723488980394146 -0.31354662452485199</leafValues></_>
        <_>
          <internalNodes>
            0 -1 406 -0.010307524353265762</internalNodes>
          <leafValues>
            -0.30454672974477287 0.039980759088866384</leafValues></_>
        <_>
          <internalNodes>
            0 -1 407 -0.013749547302722931</internalNodes>
          <leafValues>
            0.19850439660735161 -0.060109502314730737</leafValues></_>
        <_>
          <internalNodes>
            0 -1 408 0.012502402067184448</internalNodes>
          <leafValues>
            0.03250574937190491 -0.33793190691038438</leafValues></_>
        <_>
          <internalNodes>
            0 -1 409 -0.052071630954742432</internalNodes>
          <leafValues>
            0.23368809857861306 -0.047688380608190771</leafValues></_>
        <_>
          <internalNodes>
            0 -1 410 0.16644755005836487</internalNodes>
          <leafValues>
            0.023170710919926899 -0.46256013034438997</leafValues></_>
        <_>
          <internalNodes>
            0 -1 411 -0.0087495883926749229</internalNodes>
          <leafValues>
            -0.43071435528576557 0.022450072767687703</leafValues></_>
        <_>
          <internalNodes>
            0 -1 412 0.011710919439792633</internalNodes>
          <leafValues>
            -0.084075635382382094 0.12039580585923113</leafValues></_>
        <_>
          <internalNodes>
            0 -1 413 -0.014332547783851624</internalNodes>
          <leafValues>
            0.18414067941299589 -0.054231644923555873</leafValues></_>
        <_>
          <internalNodes>
            0 -1 414 -0.0058145532384514809</internalNodes>
          <leafValues>
            -0.41564224000719591 0.023642587637663113</leafValues></_>
        <_>
          <internalNodes>
            0 -1 415 0.0076268948614597321</internalNodes>
          <leafValues>
            0.017798752798252788 -0.50896796209228101</leafValues></_>
        <_>
          <internalNodes>
            0 -1 416 -0.0062819402664899826</internalNodes>
          <leafValues>
            0.23182565739985134 -0.041539950712940935</leafValues></_>
        <_>
          <internalNodes>
            0 -1 417 0.016190521419048309</internalNodes>
          <leafValues>
            -0.21790811128759296 0.045930733627135456</leafValues></_>
        <_>
          <internalNodes>
            0 -1 418 -0.0034097526222467422</internalNodes>
          <leafValues>
            -0.30790324315208201 0.032758283596952514</leafValues></_>
        <_>
          <internalNodes>
            0 -1 419 0.0043028220534324646</internalNodes>
          <leafValues>
            -0.12615752652287088 0.080906161791462719</leafValues></_>
        <_>
          <internalNodes>
            0 -1 420 0.126456618309021</internalNodes>
          <leafValues>
            0.016698807765924636 -0.53484702055131195</leafValues></_>
        <_>
          <internalNodes>
            0 -1 421 -0.0019525196403264999</internalNodes>
          <leafValues>
            0.14421048160995162 -0.063973865545666642</leafValues></_>
        <_>
          <internalNodes>
            0 -1 422 0.14563024044036865</internalNodes>
          <leafValues>
            -0.046762223115035736 0.19480873314630942</leafValues></_>
        <_>
          <internalNodes>
            0 -1 423 -0.03108152374625206</internalNodes>
          <leafValues>
            0.22665091974659801 -0.044318462155498527</leafValues></_>
        <_>
          <internalNodes>
            0 -1 424 0.12225897610187531</internalNodes>
          <leafValues>
            -0.029756962448002737 0.30314208994886049</leafValues></_>
        <_>
          <internalNodes>
            0 -1 425 0.013343282043933868</internalNodes>
          <leafValues>
            -0.048169594995843806 0.18142997462685442</leafValues></_>
        <_>
          <internalNodes>
            0 -1 426 0.0027135312557220459</internalNodes>
          <leafValues>
            0.03265651904002017 -0.27650707555855986</leafValues></_>
        <_>
          <internalNodes>
            0 -1 427 -0.010181769728660583</internalNodes>
          <leafValues>
            0.054606645314357383 -0.16679357921241905</leafValues></_>
        <_>
          <internalNodes>
            0 -1 428 -0.19591411948204041</internalNodes>
          <leafValues>
            0.38405811993754679 -0.022636922259772301</leafValues></_>
        <_>
          <internalNodes>
            0 -1 429 -0.21211618185043335</internalNodes>
          <leafValues>
            0.16855907490070834 -0.051842148064435122</leafValues></_>
        <_>
          <internalNodes>
            0 -1 430 -0.0070997104048728943</internalNodes>
          <leafValues>
            0.16891428053139962 -0.054923867303715443</leafValues></_>
        <_>
          <internalNodes>
            0 -1 431 -0.0061989277601242065</internalNodes>
          <leafValues>
            0.1228755164190206 -0.070267377277514059</leafValues></_>
        <_>
          <internalNodes>
            0 -1 432 0.0080568194389343262</internalNodes>
          <leafValues>
            -0.059316816975960043 0.16231420951672201</leafValues></_>
        <_>
          <internalNodes>
            0 -1 433 -0.004666600376367569</internalNodes>
          <leafValues>
            0.12066165826549823 -0.093173208936932428</leafValues></_>
        <_>
          <internalNodes>
            0 -1 434 0.11482946574687958</internalNodes>
          <leafValues>
            0.016566106951781304 -0.56149404400587766</leafValues></_>
        <_>
          <internalNodes>
            0 -1 435 0.0010215509682893753</internalNodes>
          <leafValues>
            -0.07163690649441265 0.12291377442557949</leafValues></_>
        <_>
          <internalNodes>
            0 -1 436 0.049878120422363281</internalNodes>
          <leafValues>
            0.015153021139684763 -0.55995029780321881</leafValues></_>
        <_>
          <internalNodes>
            0 -1 437 0.044715158641338348</internalNodes>
          <leafValues>
            0.025849765675806585 -0.29474946083572573</leafValues></_>
        <_>
          <internalNodes>
            0 -1 438 -0.028531361371278763</internalNodes>
          <leafValues>
            0.22588440012594166 -0.034606108625297602</leafValues></_>
        <_>
          <internalNodes>
            0 -1 439 0.0047270972281694412</internalNodes>
          <leafValues>
            -0.056197056059692232 0.14051624164210641</leafValues></_>
        <_>
          <internalNodes>
            0 -1 440 0.23787523806095123</internalNodes>
          <leafValues>
            0.016816510335979612 -0.47892823383016231</leafValues></_>
        <_>
          <internalNodes>
            0 -1 441 0.0087520964443683624</internalNodes>
          <leafValues>
            0.02032494361887438 -0.35612701923896262</leafValues></_>
        <_>
          <internalNodes>
            0 -1 442 -0.30013895034790039</internalNodes>
          <leafValues>
            -0.72987368021462218 0.0099211949317610081</leafValues></_>
        <_>
          <internalNodes>
            0 -1 443 0.012296805158257484</internalNodes>
          <leafValues>
            0.01806126110171799 -0.37077193305287337</leafValues></_>
        <_>
          <internalNodes>
            0 -1 444 0.0015264172106981277</internalNodes>
          <leafValues>
            -0.041878422854446824 0.17792035895514619</leafValues></_>
        <_>
          <internalNodes>
            0 -1 445 -0.068801313638687134</internalNodes>
          <leafValues>
            -0.3159309268179355 0.024960594917423733</leafValues></_>
        <_>
          <internalNodes>
            0 -1 446 -0.011254986748099327</internalNodes>
          <leafValues>
            -0.38595844289452674 0.018575218288747621</leafValues></_>
        <_>
          <internalNodes>
            0 -1 447 0.0040393006056547165</internalNodes>
          <leafValues>
            0.024564909740878015 -0.29011834982719725</leafValues></_>
        <_>
          <internalNodes>
            0 -1 448 -0.20682939887046814</internalNodes>
          <leafValues>
            -0.40814898437816988 0.017858362482067628</leafValues></_>
        <_>
          <internalNodes>
            0 -1 449 0.086551330983638763</internalNodes>
          <leafValues>
            -0.022254805250168864 0.35449414895233838</leafValues></_>
        <_>
          <internalNodes>
            0 -1 450 0.028622865676879883</internalNodes>
          <leafValues>
            -0.047553859804727233 0.16839108253209903</leafValues></_>
        <_>
          <internalNodes>
            0 -1 451 0.064967796206474304</internalNodes>
          <leafValues>
            0.014573562306874057 -0.51003046522585882</leafValues></_>
        <_>
          <internalNodes>
            0 -1 452 -0.32523438334465027</internalNodes>
          <leafValues>
            0.29289863951479672 -0.025733389322314532</leafValues></_>
        <_>
          <internalNodes>
            0 -1 453 0.0085703618824481964</internalNodes>
          <leafValues>
            0.029961574749013755 -0.2553843780427556</leafValues></_>
        <_>
          <internalNodes>
            0 -1 454 -0.11655982583761215</internalNodes>
          <leafValues>
            -0.28248862594568758 0.026962801223295488</leafValues></_>
        <_>
          <internalNodes>
            0 -1 455 0.0026004239916801453</internalNodes>
          <leafValues>
            -0.050960999454795125 0.15172581548182093</leafValues></_>
        <_>
          <internalNodes>
            0 -1 456 -0.0022819843143224716</internalNodes>
          <leafValues>
            0.12393805455861857 -0.057027703968874736</leafValues></_>
        <_>
          <internalNodes>
            0 -1 457 -0.00021474901586771011</internalNodes>
          <leafValues>
            -0.10333891812723012 0.067694195463268603</leafValues></_>
        <_>
          <internalNodes>
            0 -1 458 -0.015254590660333633</internalNodes>
          <leafValues>
            0.17861729674113733 -0.039007786073009663</leafValues></_>
        <_>
          <internalNodes>
            0 -1 459 -0.001522270031273365</internalNodes>
          <leafValues>
            0.16905580268544443 -0.042085437432033058</leafValues></_>
        <_>
          <internalNodes>
            0 -1 460 0.060438379645347595</internalNodes>
          <leafValues>
            0.021250989561452018 -0.34444140372744736</leafValues></_>
        <_>
          <internalNodes>
            0 -1 461 0.0041245818138122559</internalNodes>
          <leafValues>
            -0.080291992671015888 0.12080162878227359</leafValues></_>
        <_>
          <internalNodes>
            0 -1 462 -0.0075754895806312561</internalNodes>
          <leafValues>
            0.11789601601721902 -0.067592341716633433</leafValues></_>
        <_>
          <internalNodes>
            0 -1 463 0.0023357868194580078</internalNodes>
          <leafValues>
            -0.066764734890286948 0.12499226569599103</leafValues></_>
        <_>
          <internalNodes>
            0 -1 464 -0.035122096538543701</internalNodes>
          <leafValues>
            -0.7832228026168736 0.009224771332628964</leafValues></_>
        <_>
          <internalNodes>
            0 -1 465 0.078713931143283844</internalNodes>
          <leafValues>
            0.010011038335151486 -0.56852815035137139</leafValues></_>
        <_>
          <internalNodes>
            0 -1 466 0.0028292257338762283</internalNodes>
          <leafValues>
            -0.047278712958692244 0.15251675918963636</leafValues></_>
        <_>
          <internalNodes>
            0 -1 467 -0.012155713513493538</internalNodes>
          <leafValues>
            -0.42170858668647931 0.016597977642070827</leafValues></_>
        <_>
          <internalNodes>
            0 -1 468 0.012015104293823242</internalNodes>
          <leafValues>
            0.019247819768876 -0.32182588462360429</leafValues></_>
        <_>
          <internalNodes>
            0 -1 469 0.096598833799362183</internalNodes>
          <leafValues>
            0.019722566232482509 -0.3263201988586299</leafValues></_>
        <_>
          <internalNodes>
            0 -1 470 -0.028907198458909988</internalNodes>
          <leafValues>
            -0.42563777211323572 0.01467069169085004</leafValues></_>
        <_>
          <internalNodes>
            0 -1 471 -0.02440325915813446</internalNodes>
          <leafValues>
            0.19583425575923152 -0.033476134576238679</leafValues></_>
        <_>
          <internalNodes>
            0 -1 472 -0.0066701583564281464</internalNodes>
          <leafValues>
            -0.25844922720965002 0.02534057297114304</leafValues></_>
        <_>
          <internalNodes>
            0 -1 473 -0.029261361807584763</internalNodes>
          <leafValues>
            -0.32764988916909321 0.018371502810351492</leafValues></_>
        <_>
          <internalNodes>
            0 -1 474 0.027014866471290588</internalNodes>
          <leafValues>
            -0.053895591899038246 0.12084704674728877</leafValues></_>
        <_>
          <internalNodes>
            0 -1 475 -0.036850091069936752</internalNodes>
          <leafValues>
            -0.36615911734568551 0.017049163805726356</leafValues></_>
        <_>
          <internalNodes>
            0 -1 476 -0.0095955953001976013</internalNodes>
          <leafValues>
            0.11154019002741972 -0.057314753640057566</leafValues></_>
        <_>
          <internalNodes>
            0 -1 477 0.010892614722251892</internalNodes>
          <leafValues>
            -0.063360500251319576 0.099888717384574999</leafValues></_>
        <_>
          <internalNodes>
            0 -1 478 0.020354747772216797</internalNodes>
          <leafValues>
            0.01507729135910759 -0.41910612979972783</leafValues></_>
        <_>
          <internalNodes>
            0 -1 479 0.0065118074417114258</internalNodes>
          <leafValues>
            -0.054957166681790286 0.11220063095634167</leafValues></_>
        <_>
          <internalNodes>
            0 -1 480 0.086552888154983521</internalNodes>
          <leafValues>
            0.021194832839862295 -0.29867548086643753</leafValues></_>
        <_>
          <internalNodes>
            0 -1 481 -0.0047227023169398308</internalNodes>
          <leafValues>
            0.15962113118352714 -0.037505497700433682</leafValues></_>
        <_>
          <internalNodes>
            0 -1 482 0.0032140444964170456</internalNodes>
          <leafValues>
            -0.063639954925267028 0.13170848826646231</leafValues></_>
        <_>
          <internalNodes>
            0 -1 483 0.049449749290943146</internalNodes>
          <leafValues>
            0.017849532257311406 -0.3443788077704707</leafValues></_>
        <_>
          <internalNodes>
            0 -1 484 0.007167227566242218</internalNodes>
          <leafValues>
            -0.05150091473906563 0.11833871283679627</leafValues></_>
        <_>
          <internalNodes>
            0 -1 485 -0.059680826961994171</internalNodes>
          <leafValues>
            0.21674662544209009 -0.029989776202181538</leafValues></_>
        <_>
          <internalNodes>
            0 -1 486 -0.12439299374818802</internalNodes>
          <leafValues>
            -0.41765979948506804 0.015089026384423304</leafValues></_>
        <_>
          <internalNodes>
            0 -1 487 -0.029093749821186066</internalNodes>
          <leafValues>
            0.12544917437253422 -0.052485546287424627</leafValues></_>
        <_>
          <internalNodes>
            0 -1 488 0.023811101913452148</internalNodes>
          <leafValues>
            -0.05606021351397366 0.12202147524855503</leafValues></_>
        <_>
          <internalNodes>
            0 -1 489 0.02648838609457016</internalNodes>
          <leafValues>
            0.020177856926147479 -0.33425105944974359</leafValues></_>
        <_>
          <internalNodes>
            0 -1 490 0.012512944638729095</internalNodes>
          <leafValues>
            -0.056029455979270698 0.112991388811467</leafValues></_>
        <_>
          <internalNodes>
            0 -1 491 -0.22631537914276123</internalNodes>
          <leafValues>
            -0.40030833026835633 0.016230775583361536</leafValues></_>
        <_>
          <internalNodes>
            0 -1 492 -0.021751299500465393</internalNodes>
          <leafValues>
            0.10118405097634996 -0.078142510720793812</leafValues></_>
        <_>
          <internalNodes>
            0 -1 493 0.044245645403862</internalNodes>
          <leafValues>
            -0.056592877786900787 0.13347892842308109</leafValues></_>
        <_>
          <internalNodes>
            0 -1 494 -0.033406075090169907</internalNodes>
          <leafValues>
            -0.5782472546655858 0.010304701613477855</leafValues></_>
        <_>
          <internalNodes>
            0 -1 495 0.020988944917917252</internalNodes>
          <leafValues>
            0.016858659384944737 -0.31592678559012422</leafValues></_>
        <_>
          <internalNodes>
            0 -1 496 -0.048871196806430817</internalNodes>
          <leafValues>
            -0.6231698152365176 0.0084459751197649875</leafValues></_>
        <_>
          <internalNodes>
            0 -1 497 -0.00057592242956161499</internalNodes>
          <leafValues>
            0.099945577774405991 -0.057237763696842935</leafValues></_></weakClassifiers></_>
    <_>
      <stageThreshold>-1.2579242507027784</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 498 -0.069305494427680969</internalNodes>
          <leafValues>
            0.26459283785305693 -0.20270428561942117</leafValues></_>
        <_>
          <internalNodes>
            0 -1 499 0.0705605149269104</internalNodes>
          <leafValues>
            -0.065176631693598469 0.39007452263878367</leafValues></_>
        <_>
          <internalNodes>
            0 -1 500 0.0074933730065822601</internalNodes>
          <leafValues>
            -0.077223108921148628 0.30091168235413107</leafValues></_>
        <_>
          <internalNodes>
            0 -1 501 -0.0072064287960529327</internalNodes>
          <leafValues>
            0.26379321706695058 -0.087155892763479792</leafValues></_>
        <_>
          <internalNodes>
            0 -1 502 -0.043558046221733093</internalNodes>
          <leafValues>
            0.27736381435388346 -0.08215895808212402</leafValues></_>
        <_>
          <internalNodes>
            0 -1 503 0.0017710821703076363</internalNodes>
          <leafValues>
            -0.0819067438828225 0.22973988048160479</leafValues></_>
        <_>
          <internalNodes>
            0 -1 504 0.0098534487187862396</internalNodes>
          <leafValues>
            -0.074633777585939254 0.27425830037672339</leafValues></_>
        <_>
          <internalNodes>
            0 -1 505 -0.004673440009355545</internalNodes>
          <leafValues>
            0.19213256324841774 -0.0984598673444112</leafValues></_>
        <_>
          <internalNodes>
            0 -1 506 0.0012773401103913784</internalNodes>
          <leafValues>
            0.078855238981798081 -0.24394737625264284</leafValues></_>
        <_>
          <internalNodes>
            0 -1 507 -0.012697787955403328</internalNodes>
          <leafValues>
            -0.40383755615235645 0.041846347656112927</leafValues></_>
        <_>
          <internalNodes>
            0 -1 508 0.053540125489234924</internalNodes>
          <leafValues>
            0.025054438706818324 -0.67253618411524563</leafValues></_>
        <_>
          <internalNodes>
            0 -1 509 0.00077422335743904114</internalNodes>
          <leafValues>
            0.054913374642557633 -0.27113858768035537</leafValues></_>
        <_>
          <internalNodes>
            0 -1 510 0.0034776385873556137</internalNodes>
          <leafValues>
            -0.08765895153170343 0.1857431343430449</leafValues></_>
        <_>
          <internalNodes>
            0 -1 511 -0.0082072652876377106</internalNodes>
          <leafValues>
            -0.4400647904432039 0.035165384283602219</leafValues></_>
        <_>
          <internalNodes>
            0 -1 512 0.037886485457420349</internalNodes>
          <leafValues>
            0.04100545132608209 -0.35273912578053224</leafValues></_>
        <_>
          <internalNodes>
            0 -1 513 0.00046877004206180573</internalNodes>
          <leafValues>
            -0.13703791964104314 0.10631314813255818</leafValues></_>
        <_>
          <internalNodes>
            0 -1 514 0.0081759821623563766</internalNodes>
          <leafValues>
            0.040996862991785614 -0.3561732788022588</leafValues></_>
        <_>
          <internalNodes>
            0 -1 515 0.078324809670448303</internalNodes>
          <leafValues>
            -0.14520031539639869 0.087788920283506183</leafValues></_>
        <_>
          <internalNodes>
            0 -1 516 -0.26584929227828979</internalNodes>
          <leafValues>
            -0.52673474146733168 0.025500218466775998</leafValues></_>
        <_>
          <internalNodes>
            0 -1 517 0.0082066655158996582</internalNodes>
          <leafValues>
            0.039816658094065642 -0.3093867293303374</leafValues></_>
        <_>
          <internalNodes>
            0 -1 518 -1.3941898941993713e-06</internalNodes>
          <leafValues>
            -0.13246656888486269 0.09095515594993317</leafValues></_>
        <_>
          <internalNodes>
            0 -1 519 -0.014071937650442123</internalNodes>
          <leafValues>
            0.30102320730717158 -0.039771441448370894</leafValues></_>
        <_>
          <internalNodes>
            0 -1 520 0.0018724780529737473</internalNodes>
          <leafValues>
            -0.093819310295407868 0.1224360777004124</leafValues></_>
        <_>
          <internalNodes>
            0 -1 521 0.013089880347251892</internalNodes>
          <leafValues>
            -0.059006470732942573 0.21075076756438657</leafValues></_>
        <_>
          <internalNodes>
            0 -1 522 0.0043116994202136993</internalNodes>
          <leafValues>
            0.044272757127712552 -0.29379600664341865</leafValues></_>
        <_>
          <internalNodes>
            0 -1 523 0.011248849332332611</internalNodes>
          <leafValues>
            -0.066483124110014891 0.18474089997309284</leafValues></_>
        <_>
          <internalNodes>
            0 -1 524 0.014178074896335602</internalNodes>
          <leafValues>
            0.027410103214458519 -0.41753345390175217</leafValues></_>
        <_>
          <internalNodes>
            0 -1 525 0.052096791565418243</internalNodes>
          <leafValues>
            0.025217706785279854 -0.42434402232920809</leafValues></_>
        <_>
          <internalNodes>
            0 -1 526 0.030774213373661041</internalNodes>
          <leafValues>
            -0.047113505145314524 0.24097487004464696</leafValues></_>
        <_>
          <internalNodes>
            0 -1 527 0.10390505194664001</internalNodes>
          <leafValues>
            -0.066542407333600256 0.19912095518017486</leafValues></_>
        <_>
          <internalNodes>
            0 -1 528 -0.021818876266479492</internalNodes>
          <leafValues>
            0.096421345292727736 -0.13965665838548053</leafValues></_>
        <_>
          <internalNodes>
            0 -1 529 -0.008649919182062149</internalNodes>
          <leafValues>
            0.21954622514591729 -0.049300713900925691</leafValues></_>
        <_>
          <internalNodes>
            0 -1 530 0.00053972378373146057</internalNodes>
          <leafValues>
            -0.076449158403056383 0.13981456668766587</leafValues></_>
        <_>
          <internalNodes>
            0 -1 531 0.020319797098636627</internalNodes>
          <leafValues>
            -0.068579422774457763 0.14947930175828061</leafValues></_>
        <_>
          <internalNodes>
            0 -1 532 -0.017939455807209015</internalNodes>
          <leafValues>
            0.24535376418984151 -0.043001555803959875</leafValues></_>
        <_>
          <internalNodes>
            0 -1 533 0.012412853538990021</internalNodes>
          <leafValues>
            -0.057990728784817154 0.19616106537978251</leafValues></_>
        <_>
          <internalNodes>
            0 -1 534 0.013317978009581566</internalNodes>
          <leafValues>
            0.017305886082207286 -0.62006614132402849</leafValues></_>
        <_>
          <internalNodes>
            0 -1 535 0.013517409563064575</internalNodes>
          <leafValues>
            -0.17640262755111069 0.054390485011742179</leafValues></_>
        <_>
          <internalNodes>
            0 -1 536 0.014136806130409241</internalNodes>
          <leafValues>
            -0.082128608453455598 0.16374042516003151</leafValues></_>
        <_>
          <internalNodes>
            0 -1 537 -0.040598414838314056</internalNodes>
          <leafValues>
            0.21536244100312132 -0.052096799859978539</leafValues></_>
        <_>
          <internalNodes>
            0 -1 538 0.0021027885377407074</internalNodes>
          <leafValues>
            -0.07702049011057438 0.13497798136639474</leafValues></_>
        <_>
          <internalNodes>
            0 -1 539 0.054351523518562317</internalNodes>
          <leafValues>
            -0.057662118666347052 0.19578386922246899</leafValues></_>
        <_>
          <internalNodes>
            0 -1 540 0.062372446060180664</internalNodes>
          <leafValues>
            0.02840963059133161 -0.34477496547628628</leafValues></_>
        <_>
          <internalNodes>
            0 -1 541 0.045337006449699402</internalNodes>
          <leafValues>
            -0.056677607236028889 0.17080354254377048</leafValues></_>
        <_>
          <internalNodes>
            0 -1 542 -0.13257142901420593</internalNodes>
          <leafValues>
            0.2352205571604829 -0.041674286082911266</leafValues></_>
        <_>
          <internalNodes>
            0 -1 543 -0.14567238092422485</internalNodes>
          <leafValues>
            -0.52986515596781047 0.018072793935334088</leafValues></_>
        <_>
          <internalNodes>
            0 -1 544 0.17907845973968506</internalNodes>
          <leafValues>
            0.015511290324286416 -0.54267185896180958</leafValues></_>
        <_>
          <internalNodes>
            0 -1 545 -0.0024057459086179733</internalNodes>
          <leafValues>
            0.16064809048298831 -0.055232228679746379</leafValues></_>
        <_>
          <internalNodes>
            0 -1 546 -0.0016322871670126915</internalNodes>
          <leafValues>
            -0.31162127693005692 0.029580088028346427</leafValues></_>
        <_>
          <internalNodes>
            0 -1 547 0.0015443572774529457</internalNodes>
          <leafValues>
            0.037376257303471015 -0.28001274273043397</leafValues></_>
        <_>
          <internalNodes>
            0 -1 548 -0.010570023208856583</internalNodes>
          <leafValues>
            0.19838049447854778 -0.047948798663196193</leafValues></_>
        <_>
          <internalNodes>
            0 -1 549 -0.0096994172781705856</internalNodes>
          <leafValues>
            0.17202591095380379 -0.049632374371976873</leafValues></_>
        <_>
          <internalNodes>
            0 -1 550 0.012783311307430267</internalNodes>
          <leafValues>
            0.027963732595383047 -0.31794923101101447</leafValues></_>
        <_>
          <internalNodes>
            0 -1 551 -0.19107358157634735</internalNodes>
          <leafValues>
            0.45990082067058691 -0.019465495830489597</leafValues></_>
        <_>
          <internalNodes>
            0 -1 552 0.0069349594414234161</internalNodes>
          <leafValues>
            -0.048059265934096804 0.16196883094755463</leafValues></_>
        <_>
          <internalNodes>
            0 -1 553 0.1218358650803566</internalNodes>
          <leafValues>
            0.029664326815182034 -0.26724946664016702</leafValues></_>
        <_>
          <internalNodes>
            0 -1 554 0.016016565263271332</internalNodes>
          <leafValues>
            -0.13421864023149532 0.057130846589683829</leafValues></_>
        <_>
          <internalNodes>
            0 -1 555 -0.014916323125362396</internalNodes>
          <leafValues>
            0.14250675937366278 -0.058324050158289467</leafValues></_>
        <_>
          <internalNodes>
            0 -1 556 -0.031759530305862427</internalNodes>
          <leafValues>
            0.044445600345762858 -0.18517347640135445</leafValues></_>
        <_>
          <internalNodes>
            0 -1 557 -0.0020090881735086441</internalNodes>
          <leafValues>
            0.11945450237172976 -0.068716870594691934</leafValues></_>
        <_>
          <internalNodes>
            0 -1 558 0.16153934597969055</internalNodes>
          <leafValues>
            -0.014715912572780812 0.55238113506491415</leafValues></_>
        <_>
          <internalNodes>
            0 -1 559 0.012819480150938034</internalNodes>
          <leafValues>
            -0.021173703052870696 0.32753217725565154</leafValues></_>
        <_>
          <internalNodes>
            0 -1 560 -0.020458593964576721</internalNodes>
          <leafValues>
            0.13516959926773092 -0.055359188772367236</leafValues></_>
        <_>
          <internalNodes>
            0 -1 561 4.3263658881187439e-05</internalNodes>
          <leafValues>
            -0.10202935305643782 0.073724996911795057</leafValues></_>
        <_>
          <internalNodes>
            0 -1 562 -0.016542188823223114</internalNodes>
          <leafValues>
            0.13986794190391924 -0.054019636990749437</leafValues></_>
        <_>
          <internalNodes>
            0 -1 563 -0.019532948732376099</internalNodes>
          <leafValues>
            0.20985787518162036 -0.043192155414663216</leafValues></_>
        <_>
          <internalNodes>
            0 -1 564 0.0016392283141613007</internalNodes>
          <leafValues>
            -0.091064566741874672 0.082794693464242577</leafValues></_>
        <_>
          <internalNodes>
            0 -1 565 0.098064713180065155</internalNodes>
          <leafValues>
            -0.024564830076891329 0.32810111406127013</leafValues></_>
        <_>
          <internalNodes>
            0 -1 566 0.0014039203524589539</internalNodes>
          <leafValues>
            -0.12072725593779314 0.073192395620528344</leafValues></_>
        <_>
          <internalNodes>
            0 -1 567 0.004703364335000515</internalNodes>
          <leafValues>
            -0.035428920085153318 0.21515806477349814</leafValues></_>
        <_>
          <internalNodes>
            0 -1 568 -0.027857493609189987</internalNodes>
          <leafValues>
            -0.37365932338191182 0.021871514151931323</leafValues></_>
        <_>
          <internalNodes>
            0 -1 569 -0.0037825875915586948</internalNodes>
          <leafValues>
            -0.29543222548646675 0.023780968362817321</leafValues></_>
        <_>
          <internalNodes>
            0 -1 570 -0.0039556892588734627</internalNodes>
          <leafValues>
            0.19272580686455662 -0.038194887760395896</leafValues></_>
        <_>
          <internalNodes>
            0 -1 571 0.0027401242405176163</internalNodes>
          <leafValues>
            -0.045416468674841205 0.16354540544225377</leafValues></_>
        <_>
          <internalNodes>
            0 -1 572 0.0052386485040187836</internalNodes>
          <leafValues>
            0.025190052382983122 -0.34720281761660277</leafValues></_>
        <_>
          <internalNodes>
            0 -1 573 -0.015340711921453476</internalNodes>
          <leafValues>
            -0.28722786957796986 0.025088559833828249</leafValues></_>
        <_>
          <internalNodes>
            0 -1 574 0.037503615021705627</internalNodes>
          <leafValues>
            -0.069712525080697793 0.11120792635508089</leafValues></_>
        <_>
          <internalNodes>
            0 -1 575 -0.0094242598861455917</internalNodes>
          <leafValues>
            -0.40526607639783518 0.018404128629666561</leafValues></_>
        <_>
          <internalNodes>
            0 -1 576 0.001950535923242569</internalNodes>
          <leafValues>
            -0.062832255001560366 0.11652218636212272</leafValues></_>
        <_>
          <internalNodes>
            0 -1 577 0.1884208619594574</internalNodes>
          <leafValues>
            0.016409375736134785 -0.48360490040706672</leafValues></_>
        <_>
          <internalNodes>
            0 -1 578 0.10065968334674835</internalNodes>
          <leafValues>
            0.019106929989147949 -0.38236177685457362</leafValues></_>
        <_>
          <internalNodes>
            0 -1 579 0.0054747052490711212</internalNodes>
          <leafValues>
            -0.075668506766527921 0.1097048773239547</leafValues></_>
        <_>
          <internalNodes>
            0 -1 580 -0.0016498174518346786</internalNodes>
          <leafValues>
            -0.19716050270920907 0.035509591388098005</leafValues></_>
        <_>
          <internalNodes>
            0 -1 581 -0.074402317404747009</internalNodes>
          <leafValues>
            0.7254617940754905 -0.010873955901486128</leafValues></_>
        <_>
          <internalNodes>
            0 -1 582 -0.0038151964545249939</internalNodes>
          <leafValues>
            0.090884240647380723 -0.072250297382997208</leafValues></_>
        <_>
          <internalNodes>
            0 -1 583 -0.047258958220481873</internalNodes>
          <leafValues>
            -0.16433602144955597 0.043925387203325249</leafValues></_>
        <_>
          <internalNodes>
            0 -1 584 -0.071410685777664185</internalNodes>
          <leafValues>
            0.23283935600350811 -0.032073788024964939</leafValues></_>
        <_>
          <internalNodes>
            0 -1 585 -0.081716328859329224</internalNodes>
          <leafValues>
            -0.72829403592063957 0.0090783679529749303</leafValues></_>
        <_>
          <internalNodes>
            0 -1 586 -0.01402859203517437</internalNodes>
          <leafValues>
            -0.3593308884012576 0.015607663686984274</leafValues></_>
        <_>
          <internalNodes>
            0 -1 587 -0.026627745479345322</internalNodes>
          <leafValues>
            -0.2694773299022622 0.022425512687290743</leafValues></_>
        <_>
          <internalNodes>
            0 -1 588 0.059070385992527008</internalNodes>
          <leafValues>
            -0.048299441660554922 0.13609388191699051</leafValues></_>
        <_>
          <internalNodes>
            0 -1 589 0.02035987377166748</internalNodes>
          <leafValues>
            -0.078033091117213307 0.092730726832011598</leafValues></_>
        <_>
          <internalNodes>
            0 -1 590 0.071860164403915405</internalNodes>
          <leafValues>
            0.014472010989068586 -0.44095447037053587</leafValues></_>
        <_>
          <internalNodes>
            0 -1 591 0.00881943479180336</internalNodes>
          <leafValues>
            -0.077747662214287389 0.084020006247967058</leafValues></_>
        <_>
          <internalNodes>
            0 -1 592 -0.30369743704795837</internalNodes>
          <leafValues>
            -0.45186606119713191 0.014362674424179487</leafValues></_>
        <_>
          <internalNodes>
            0 -1 593 -0.1505434662103653</internalNodes>
          <leafValues>
            -0.21013522579450492 0.028774017643302379</leafValues></_>
        <_>
          <internalNodes>
            0 -1 594 0.046080589294433594</internalNodes>
          <leafValues>
            0.017132523636096842 -0.37307471619301658</leafValues></_>
        <_>
          <internalNodes>
            0 -1 595 0.011471785604953766</internalNodes>
          <leafValues>
            -0.042296602376744721 0.15653830261822527</leafValues></_>
        <_>
          <internalNodes>
            0 -1 596 0.11345487833023071</internalNodes>
          <leafValues>
            0.014062680077212368 -0.44994253298211478</leafValues></_>
        <_>
          <internalNodes>
            0 -1 597 -0.024182140827178955</internalNodes>
          <leafValues>
            0.25567707333621031 -0.024860417722974607</leafValues></_>
        <_>
          <internalNodes>
            0 -1 598 -0.008322669193148613</internalNodes>
          <leafValues>
            -0.32234007772396389 0.020696906080237758</leafValues></_>
        <_>
          <internalNodes>
            0 -1 599 0.15741142630577087</internalNodes>
          <leafValues>
            0.025960220752277233 -0.2385758933698264</leafValues></_>
        <_>
          <internalNodes>
            0 -1 600 -0.10575658828020096</internalNodes>
          <leafValues>
            -0.2735372622153795 0.022418529743298814</leafValues></_>
        <_>
          <internalNodes>
            0 -1 601 0.016537994146347046</internalNodes>
          <leafValues>
            -0.049411156870503167 0.16152798646118113</leafValues></_>
        <_>
          <internalNodes>
            0 -1 602 0.0036697275936603546</internalNodes>
          <leafValues>
            -0.052827087280714384 0.13169240707116447</leafValues></_>
        <_>
          <internalNodes>
            0 -1 603 -0.00701889768242836</internalNodes>
          <leafValues>
            0.18133835272369886 -0.036479999357587223</leafValues></_>
        <_>
          <internalNodes>
            0 -1 604 -0.0034532994031906128</internalNodes>
          <leafValues>
            0.073976972324115639 -0.087191426847977899</leafValues></_>
        <_>
          <internalNodes>
            0 -1 605 0.0023449044674634933</internalNodes>
          <leafValues>
            0.033556795511135391 -0.19615965129081062</leafValues></_>
        <_>
          <internalNodes>
            0 -1 606 -0.035451829433441162</internalNodes>
          <leafValues>
            0.10396256999083903 -0.060545132722731237</leafValues></_>
        <_>
          <internalNodes>
            0 -1 607 -0.0028465799987316132</internalNodes>
          <leafValues>
            0.15348151184493281 -0.042917487942508083</leafValues></_>
        <_>
          <internalNodes>
            0 -1 608 0.0331987664103508</internalNodes>
          <leafValues>
            -0.044204136862405465 0.16420122793604899</leafValues></_>
        <_>
          <internalNodes>
            0 -1 609 0.11066240072250366</internalNodes>
          <leafValues>
            0.012228896803879832 -0.51842664032757835</leafValues></_>
        <_>
          <internalNodes>
            0 -1 610 -0.033223427832126617</internalNodes>
          <leafValues>
            -0.407588888355707 0.014340977533305585</leafValues></_>
        <_>
          <internalNodes>
            0 -1 611 0.0049726888537406921</internalNodes>
          <leafValues>
            -0.063184818631268361 0.094246756399877826</leafValues></_>
        <_>
          <internalNodes>
            0 -1 612 0.0016545094549655914</internalNodes>
          <leafValues>
            -0.072166745640569116 0.083852248865886478</leafValues></_>
        <_>
          <internalNodes>
            0 -1 613 -0.248212069272995</internalNodes>
          <leafValues>
            -0.54314856698798142 0.010664305508362086</leafValues></_>
        <_>
          <internalNodes>
            0 -1 614 -0.0044224131852388382</internalNodes>
          <leafValues>
            -0.17060407268159097 0.03364485112465232</leafValues></_>
        <_>
          <internalNodes>
            0 -1 615 0.0029800981283187866</internalNodes>
          <leafValues>
            0.029718773180393735 -0.19673542610470648</leafValues></_>
        <_>
          <internalNodes>
            0 -1 616 0.018903452903032303</internalNodes>
          <leafValues>
            -0.030493263052847715 0.19845036823190651</leafValues></_>
        <_>
          <internalNodes>
            0 -1 617 0.2045612633228302</internalNodes>
          <leafValues>
            0.012815388194377502 -0.49371108447186202</leafValues></_>
        <_>
          <internalNodes>
            0 -1 618 -0.0045946389436721802</internalNodes>
          <leafValues>
            -0.19758926407447386 0.02859450669723276</leafValues></_>
        <_>
          <internalNodes>
            0 -1 619 0.020885035395622253</internalNodes>
          <leafValues>
            -0.049413742200374922 0.11996348232846475</leafValues></_>
        <_>
          <internalNodes>
            0 -1 620 0.011058114469051361</internalNodes>
          <leafValues>
            -0.046391973841189905 0.12639586964001143</leafValues></_>
        <_>
          <internalNodes>
            0 -1 621 0.040475592017173767</internalNodes>
          <leafValues>
            -0.045035553406306807 0.13260951003496649</leafValues></_>
        <_>
          <internalNodes>
            0 -1 622 -0.032194510102272034</internalNodes>
          <leafValues>
            -0.44652642343847931 0.012926319325657095</leafValues></_>
        <_>
          <internalNodes>
            0 -1 623 0.22422811388969421</internalNodes>
          <leafValues>
            0.010586727048639893 -0.51297172766788723</leafValues></_>
        <_>
          <internalNodes>
            0 -1 624 -0.01859930157661438</internalNodes>
          <leafValues>
            0.25591658274546097 -0.023269978327608534</leafValues></_>
        <_>
          <internalNodes>
            0 -1 625 -0.021794497966766357</internalNodes>
          <leafValues>
            0.094886832845561486 -0.060627257519803628</leafValues></_>
        <_>
          <internalNodes>
            0 -1 626 -0.041058801114559174</internalNodes>
          <leafValues>
            0.18136674170722097 -0.034205791105208154</leafValues></_>
        <_>
          <internalNodes>
            0 -1 627 -0.059761330485343933</internalNodes>
          <leafValues>
            -0.57931547933714045 0.01193012141686868</leafValues></_>
        <_>
          <internalNodes>
            0 -1 628 0.26888787746429443</internalNodes>
          <leafValues>
            0.0099007223915501073 -0.51150423103501019</leafValues></_>
        <_>
          <internalNodes>
            0 -1 629 -0.037662629038095474</internalNodes>
          <leafValues>
            -0.44687901221676801 0.011740239599856617</leafValues></_>
        <_>
          <internalNodes>
            0 -1 630 -0.035157859325408936</internalNodes>
          <leafValues>
            -0.50593947193799382 0.010121312954787118</leafValues></_>
        <_>
          <internalNodes>
            0 -1 631 -0.0082643581554293633</internalNodes>
          <leafValues>
            -0.48015777932056236 0.010696741418869433</leafValues></_>
        <_>
          <internalNodes>
            0 -1 632 -0.033437222242355347</internalNodes>
          <leafValues>
            -0.3495957429935394 0.01494357988650801</leafValues></_>
        <_>
          <internalNodes>
            0 -1 633 0.012794699519872665</internalNodes>
          <leafValues>
            0.01961661630033907 -0.27318622127894615</leafValues></_>
        <_>
          <internalNodes>
            0 -1 634 -0.088770829141139984</internalNodes>
          <leafValues>
            -0.25174297233641296 0.020606983885116271</leafValues></_>
        <_>
          <internalNodes>
            0 -1 635 0.024729542434215546</internalNodes>
          <leafValues>
            0.0092836826665278031 -0.56048808199338407</leafValues></_>
        <_>
          <internalNodes>
            0 -1 636 0.041352130472660065</internalNodes>
          <leafValues>
            0.00840479781859081 -0.55946013295636698</leafValues></_>
        <_>
          <internalNodes>
            0 -1 637 0.094034001231193542</internalNodes>
          <leafValues>
            0.0082193877861794461 -0.5559661709322784</leafValues></_>
        <_>
          <internalNodes>
            0 -1 638 0.10768356919288635</internalNodes>
          <leafValues>
            0.0069809661584734235 -0.64329653591921687</leafValues></_>
        <_>
          <internalNodes>
            0 -1 639 0.0015957728028297424</internalNodes>
          <leafValues>
            -0.109171432929435 0.045374578465163504</leafValues></_>
        <_>
          <internalNodes>
            0 -1 640 0.032886948436498642</internalNodes>
          <leafValues>
            0.017491098626962541 -0.28457944397723955</leafValues></_>
        <_>
          <internalNodes>
            0 -1 641 -0.033770553767681122</internalNodes>
          <leafValues>
            -0.27329989875580341 0.017745220755445268</leafValues></_>
        <_>
          <internalNodes>
            0 -1 642 0.092421531677246094</internalNodes>
          <leafValues>
            0.0091193834493497536 -0.51507352385322791</leafValues></_>
        <_>
          <internalNodes>
            0 -1 643 -0.0018659718334674835</internalNodes>
          <leafValues>
            0.089960568439583014 -0.057645292585706449</leafValues></_>
        <_>
          <internalNodes>
            0 -1 644 -0.0084530152380466461</internalNodes>
          <leafValues>
            0.1225228768918972 -0.043743215474099956</leafValues></_>
        <_>
          <internalNodes>
            0 -1 645 0.0037512928247451782</internalNodes>
          <leafValues>
            -0.065721419339362638 0.12832983590920946</leafValues></_>
        <_>
          <internalNodes>
            0 -1 646 -0.096808448433876038</internalNodes>
          <leafValues>
            -0.59404940213921542 0.0094229984043735886</leafValues></_>
        <_>
          <internalNodes>
            0 -1 647 0.1032654196023941</internalNodes>
          <leafValues>
            0.0079421974579366242 -0.58664596333461527</leafValues></_>
        <_>
          <internalNodes>
            0 -1 648 -0.077789038419723511</internalNodes>
          <leafValues>
            0.12986695884201935 -0.040157652390320125</leafValues></_>
        <_>
          <internalNodes>
            0 -1 649 0.54503864049911499</internalNodes>
          <leafValues>
            -0.044654589444482452 0.14101962411385674</leafValues></_>
        <_>
          <internalNodes>
            0 -1 650 -0.036710411310195923</internalNodes>
          <leafValues>
            0.61215625335290791 -0.0081787239658522113</leafValues></_>
        <_>
          <internalNodes>
            0 -1 651 0.050155684351921082</internalNodes>
          <leafValues>
            0.011347941128948744 -0.54388241986307195</leafValues></_>
        <_>
          <internalNodes>
            0 -1 652 0.007046625018119812</internalNodes>
          <leafValues>
            -0.044678267619722455 0.11878677872135497</leafValues></_>
        <_>
          <internalNodes>
            0 -1 653 0.005708005279302597</internalNodes>
          <leafValues>
            0.027282650974322135 -0.1966601431570712</leafValues></_>
        <_>
          <internalNodes>
            0 -1 654 0.055641338229179382</internalNodes>
          <leafValues>
            0.0067401592420914397 -0.72110969495795385</leafValues></_>
        <_>
          <internalNodes>
            0 -1 655 0.36265432834625244</internalNodes>
          <leafValues>
            0.013671380541391227 -0.33851666634864525</leafValues></_>
        <_>
          <internalNodes>
            0 -1 656 0.020713601261377335</internalNodes>
          <leafValues>
            0.012078015520983337 -0.41715022020829751</leafValues></_>
        <_>
          <internalNodes>
            0 -1 657 -0.010741323232650757</internalNodes>
          <leafValues>
            0.11269322924543865 -0.045584482401932788</leafValues></_></weakClassifiers></_></stages>
  <features>
    <_>
      <rects>
        <_>
          3 8 7 12 -1.</_>
        <_>
          3 14 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 7 12 -1.</_>
        <_>
          3 14 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 6 3 -1.</_>
        <_>
          4 10 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 9 14 -1.</_>
        <_>
          0 7 9 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 6 7 -1.</_>
        <_>
          12 5 2 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 8 4 -1.</_>
        <_>
          4 16 4 2 2.</_>
        <_>
          8 18 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 9 12 -1.</_>
        <_>
          1 7 9 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 9 8 -1.</_>
        <_>
          4 14 9 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 8 4 -1.</_>
        <_>
          5 12 4 2 2.</_>
        <_>
          9 14 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 4 14 -1.</_>
        <_>
          14 0 2 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 6 8 5 -1.</_>
        <_>
          5 6 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 5 8 -1.</_>
        <_>
          1 4 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 17 5 3 -1.</_>
        <_>
          3 18 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 4 11 -1.</_>
        <_>
          13 4 2 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 4 9 -1.</_>
        <_>
          13 3 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 4 4 -1.</_>
        <_>
          4 14 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 9 12 -1.</_>
        <_>
          0 6 9 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 1 4 11 -1.</_>
        <_>
          14 1 2 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 7 6 5 -1.</_>
        <_>
          5 7 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 3 7 -1.</_>
        <_>
          13 4 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 3 7 -1.</_>
        <_>
          13 4 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 3 2 -1.</_>
        <_>
          8 8 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 6 9 -1.</_>
        <_>
          1 11 6 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 3 9 -1.</_>
        <_>
          12 4 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 4 4 -1.</_>
        <_>
          7 14 2 2 2.</_>
        <_>
          9 16 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 4 4 -1.</_>
        <_>
          7 14 2 2 2.</_>
        <_>
          9 16 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 10 6 -1.</_>
        <_>
          3 3 10 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 2 9 -1.</_>
        <_>
          0 12 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 17 10 2 -1.</_>
        <_>
          2 17 5 1 2.</_>
        <_>
          7 18 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 13 8 -1.</_>
        <_>
          1 13 13 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 16 4 2 -1.</_>
        <_>
          6 16 2 1 2.</_>
        <_>
          8 17 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 16 4 2 -1.</_>
        <_>
          6 16 2 1 2.</_>
        <_>
          8 17 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 12 4 -1.</_>
        <_>
          10 8 6 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 6 8 -1.</_>
        <_>
          12 4 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 10 5 -1.</_>
        <_>
          5 8 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 9 14 -1.</_>
        <_>
          0 7 9 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 12 4 -1.</_>
        <_>
          3 16 6 2 2.</_>
        <_>
          9 18 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 3 2 -1.</_>
        <_>
          13 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 3 2 -1.</_>
        <_>
          13 7 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 3 6 -1.</_>
        <_>
          14 5 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 12 3 -1.</_>
        <_>
          6 13 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 4 4 -1.</_>
        <_>
          9 12 2 2 2.</_>
        <_>
          11 14 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 6 3 -1.</_>
        <_>
          3 10 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 3 1 -1.</_>
        <_>
          11 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 8 9 6 -1.</_>
        <_>
          7 10 9 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 10 4 -1.</_>
        <_>
          3 2 10 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 8 2 -1.</_>
        <_>
          5 2 8 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 6 9 8 -1.</_>
        <_>
          7 10 9 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 2 2 -1.</_>
        <_>
          4 17 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 3 6 9 -1.</_>
        <_>
          10 3 2 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 9 9 -1.</_>
        <_>
          6 3 3 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 5 9 -1.</_>
        <_>
          4 14 5 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 4 3 -1.</_>
        <_>
          7 2 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 8 5 -1.</_>
        <_>
          4 8 4 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 3 6 -1.</_>
        <_>
          12 6 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 12 12 -1.</_>
        <_>
          0 14 12 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 3 5 -1.</_>
        <_>
          13 7 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 12 12 -1.</_>
        <_>
          0 6 12 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 10 4 -1.</_>
        <_>
          3 16 5 2 2.</_>
        <_>
          8 18 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 1 3 -1.</_>
        <_>
          0 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 1 3 -1.</_>
        <_>
          0 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 4 7 -1.</_>
        <_>
          13 6 2 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 2 3 8 -1.</_>
        <_>
          11 2 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 1 4 3 -1.</_>
        <_>
          7 2 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 14 4 -1.</_>
        <_>
          1 9 7 2 2.</_>
        <_>
          8 11 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 5 3 -1.</_>
        <_>
          3 17 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 5 3 -1.</_>
        <_>
          3 17 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 1 6 -1.</_>
        <_>
          0 17 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 1 6 -1.</_>
        <_>
          0 17 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 12 8 8 -1.</_>
        <_>
          7 12 4 4 2.</_>
        <_>
          11 16 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 6 8 -1.</_>
        <_>
          5 1 3 4 2.</_>
        <_>
          8 5 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 4 4 -1.</_>
        <_>
          10 10 2 2 2.</_>
        <_>
          12 12 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 13 6 2 -1.</_>
        <_>
          11 13 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 15 6 -1.</_>
        <_>
          0 11 15 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 14 6 -1.</_>
        <_>
          1 13 14 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 10 8 -1.</_>
        <_>
          6 10 5 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 4 1 -1.</_>
        <_>
          11 14 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 3 9 -1.</_>
        <_>
          14 7 1 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 2 6 -1.</_>
        <_>
          9 10 1 3 2.</_>
        <_>
          10 13 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 2 2 -1.</_>
        <_>
          10 2 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 6 3 -1.</_>
        <_>
          6 1 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 3 3 -1.</_>
        <_>
          0 9 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 4 4 -1.</_>
        <_>
          6 15 2 2 2.</_>
        <_>
          8 17 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 5 10 -1.</_>
        <_>
          4 13 5 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 1 3 -1.</_>
        <_>
          0 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 16 1 3 -1.</_>
        <_>
          6 17 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 16 1 3 -1.</_>
        <_>
          6 17 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 3 10 -1.</_>
        <_>
          12 3 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 1 3 -1.</_>
        <_>
          0 15 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 8 12 -1.</_>
        <_>
          1 6 8 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 12 2 -1.</_>
        <_>
          0 11 6 1 2.</_>
        <_>
          6 12 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 7 3 -1.</_>
        <_>
          6 2 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 6 6 -1.</_>
        <_>
          5 8 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 15 6 2 -1.</_>
        <_>
          7 15 3 1 2.</_>
        <_>
          10 16 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 7 3 -1.</_>
        <_>
          6 2 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 6 3 2 -1.</_>
        <_>
          14 6 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 9 1 -1.</_>
        <_>
          8 2 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 11 4 -1.</_>
        <_>
          2 14 11 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 11 14 -1.</_>
        <_>
          0 13 11 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 2 8 -1.</_>
        <_>
          10 10 1 4 2.</_>
        <_>
          11 14 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 1 3 10 -1.</_>
        <_>
          13 1 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 2 10 -1.</_>
        <_>
          12 7 1 5 2.</_>
        <_>
          13 12 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 9 6 -1.</_>
        <_>
          6 8 9 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 10 12 -1.</_>
        <_>
          3 8 5 6 2.</_>
        <_>
          8 14 5 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 1 4 5 -1.</_>
        <_>
          6 1 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 9 2 -1.</_>
        <_>
          3 3 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 9 8 11 -1.</_>
        <_>
          6 9 4 11 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 6 5 -1.</_>
        <_>
          11 12 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 10 3 3 -1.</_>
        <_>
          14 10 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 3 6 -1.</_>
        <_>
          11 3 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 6 4 -1.</_>
        <_>
          0 16 3 2 2.</_>
        <_>
          3 18 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 6 4 -1.</_>
        <_>
          3 11 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 2 9 -1.</_>
        <_>
          0 11 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 2 6 -1.</_>
        <_>
          6 16 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 15 14 -1.</_>
        <_>
          1 7 15 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 8 13 -1.</_>
        <_>
          4 7 4 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 1 6 -1.</_>
        <_>
          1 9 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 8 10 -1.</_>
        <_>
          5 5 4 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 2 7 -1.</_>
        <_>
          1 0 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 2 10 -1.</_>
        <_>
          12 7 1 5 2.</_>
        <_>
          13 12 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 0 3 10 -1.</_>
        <_>
          14 0 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 10 3 -1.</_>
        <_>
          0 16 10 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 6 3 -1.</_>
        <_>
          10 12 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 6 11 14 -1.</_>
        <_>
          1 13 11 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 2 4 -1.</_>
        <_>
          5 0 1 2 2.</_>
        <_>
          6 2 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 2 4 -1.</_>
        <_>
          5 0 1 2 2.</_>
        <_>
          6 2 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 14 18 -1.</_>
        <_>
          8 0 7 18 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 9 9 -1.</_>
        <_>
          7 14 9 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 11 1 6 -1.</_>
        <_>
          5 14 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 1 9 -1.</_>
        <_>
          0 14 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 9 6 -1.</_>
        <_>
          7 9 9 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 1 3 -1.</_>
        <_>
          5 17 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 1 3 -1.</_>
        <_>
          5 17 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 1 9 -1.</_>
        <_>
          0 14 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 14 10 -1.</_>
        <_>
          2 0 7 5 2.</_>
        <_>
          9 5 7 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 3 4 13 -1.</_>
        <_>
          14 3 2 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 4 4 -1.</_>
        <_>
          8 12 2 2 2.</_>
        <_>
          10 14 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 12 4 4 -1.</_>
        <_>
          8 12 2 2 2.</_>
        <_>
          10 14 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 3 6 11 -1.</_>
        <_>
          6 3 2 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 4 6 -1.</_>
        <_>
          12 6 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 2 3 -1.</_>
        <_>
          9 2 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 2 3 -1.</_>
        <_>
          9 2 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 6 6 -1.</_>
        <_>
          4 12 2 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 14 6 -1.</_>
        <_>
          7 10 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 6 4 -1.</_>
        <_>
          5 14 3 2 2.</_>
        <_>
          8 16 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 15 12 -1.</_>
        <_>
          0 6 15 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 3 2 -1.</_>
        <_>
          12 11 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 14 2 -1.</_>
        <_>
          0 9 7 1 2.</_>
        <_>
          7 10 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 10 1 -1.</_>
        <_>
          5 10 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 10 14 -1.</_>
        <_>
          5 6 5 14 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 13 4 2 -1.</_>
        <_>
          9 13 2 1 2.</_>
        <_>
          11 14 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 5 6 -1.</_>
        <_>
          11 8 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 7 3 -1.</_>
        <_>
          9 13 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 17 7 3 -1.</_>
        <_>
          2 18 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 17 4 3 -1.</_>
        <_>
          5 18 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 2 3 -1.</_>
        <_>
          0 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 12 12 -1.</_>
        <_>
          0 13 12 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 2 3 -1.</_>
        <_>
          0 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 4 3 11 -1.</_>
        <_>
          14 4 1 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 11 2 -1.</_>
        <_>
          2 1 11 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 12 7 3 -1.</_>
        <_>
          9 13 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 2 6 -1.</_>
        <_>
          11 11 1 3 2.</_>
        <_>
          12 14 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 2 6 -1.</_>
        <_>
          12 0 1 3 2.</_>
        <_>
          13 3 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 13 4 2 -1.</_>
        <_>
          9 13 2 1 2.</_>
        <_>
          11 14 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 18 3 2 -1.</_>
        <_>
          7 19 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 16 6 2 -1.</_>
        <_>
          7 16 3 1 2.</_>
        <_>
          10 17 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 7 9 -1.</_>
        <_>
          9 13 7 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 2 4 -1.</_>
        <_>
          5 2 1 2 2.</_>
        <_>
          6 4 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 2 4 -1.</_>
        <_>
          5 2 1 2 2.</_>
        <_>
          6 4 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 12 8 -1.</_>
        <_>
          4 0 4 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 13 6 -1.</_>
        <_>
          2 14 13 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 3 8 16 -1.</_>
        <_>
          2 3 4 8 2.</_>
        <_>
          6 11 4 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 4 8 -1.</_>
        <_>
          10 0 2 4 2.</_>
        <_>
          12 4 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 11 14 -1.</_>
        <_>
          0 7 11 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 8 8 -1.</_>
        <_>
          5 9 4 4 2.</_>
        <_>
          9 13 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 2 8 -1.</_>
        <_>
          1 15 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 6 1 -1.</_>
        <_>
          4 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 4 3 11 -1.</_>
        <_>
          14 4 1 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 4 6 -1.</_>
        <_>
          1 0 2 3 2.</_>
        <_>
          3 3 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 2 4 -1.</_>
        <_>
          0 3 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 17 9 3 -1.</_>
        <_>
          3 18 9 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 8 9 -1.</_>
        <_>
          4 6 4 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 1 6 -1.</_>
        <_>
          0 10 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 6 3 3 -1.</_>
        <_>
          11 7 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 8 3 1 -1.</_>
        <_>
          12 8 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 3 12 -1.</_>
        <_>
          13 0 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 6 2 10 -1.</_>
        <_>
          15 6 1 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 2 2 -1.</_>
        <_>
          8 7 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 15 8 4 -1.</_>
        <_>
          3 17 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 8 5 12 -1.</_>
        <_>
          3 14 5 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 3 6 -1.</_>
        <_>
          13 5 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 3 7 -1.</_>
        <_>
          12 4 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 4 4 -1.</_>
        <_>
          6 15 2 2 2.</_>
        <_>
          8 17 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 1 4 -1.</_>
        <_>
          0 18 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 14 14 -1.</_>
        <_>
          2 0 7 7 2.</_>
        <_>
          9 7 7 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 1 4 -1.</_>
        <_>
          0 18 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 3 4 -1.</_>
        <_>
          14 7 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 12 4 -1.</_>
        <_>
          1 10 6 2 2.</_>
        <_>
          7 12 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 3 3 -1.</_>
        <_>
          8 2 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 1 3 3 -1.</_>
        <_>
          8 2 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 17 3 3 -1.</_>
        <_>
          6 18 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          4 17 4 2 -1.</_>
        <_>
          4 18 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 15 18 -1.</_>
        <_>
          0 9 15 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 3 3 -1.</_>
        <_>
          6 11 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 3 7 -1.</_>
        <_>
          11 4 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 8 4 -1.</_>
        <_>
          5 7 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 7 8 -1.</_>
        <_>
          0 10 7 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 6 2 -1.</_>
        <_>
          7 14 3 1 2.</_>
        <_>
          10 15 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 11 4 8 -1.</_>
        <_>
          8 11 2 4 2.</_>
        <_>
          10 15 2 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 2 2 -1.</_>
        <_>
          9 2 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 6 3 -1.</_>
        <_>
          7 1 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 1 6 -1.</_>
        <_>
          1 13 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 3 3 -1.</_>
        <_>
          0 11 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 7 2 -1.</_>
        <_>
          9 11 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 9 3 -1.</_>
        <_>
          4 12 3 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 12 10 -1.</_>
        <_>
          4 0 4 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 10 8 -1.</_>
        <_>
          5 8 5 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 6 9 -1.</_>
        <_>
          6 0 2 9 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 12 19 -1.</_>
        <_>
          4 1 4 19 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 15 12 -1.</_>
        <_>
          1 13 15 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 10 6 3 -1.</_>
        <_>
          10 11 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 17 6 2 -1.</_>
        <_>
          3 17 3 1 2.</_>
        <_>
          6 18 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 7 3 4 -1.</_>
        <_>
          14 7 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 15 4 3 -1.</_>
        <_>
          5 16 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 15 15 3 -1.</_>
        <_>
          1 16 15 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 2 6 -1.</_>
        <_>
          14 2 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 4 4 -1.</_>
        <_>
          5 2 2 2 2.</_>
        <_>
          7 4 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 6 6 -1.</_>
        <_>
          7 14 3 3 2.</_>
        <_>
          10 17 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 14 2 6 -1.</_>
        <_>
          9 14 1 3 2.</_>
        <_>
          10 17 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 6 6 6 -1.</_>
        <_>
          7 8 2 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 2 12 -1.</_>
        <_>
          4 1 1 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 6 6 -1.</_>
        <_>
          2 1 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 12 16 -1.</_>
        <_>
          2 4 6 8 2.</_>
        <_>
          8 12 6 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 3 5 3 -1.</_>
        <_>
          6 4 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 2 3 -1.</_>
        <_>
          0 10 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 2 14 -1.</_>
        <_>
          13 5 1 7 2.</_>
        <_>
          14 12 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 2 6 -1.</_>
        <_>
          14 2 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 14 4 -1.</_>
        <_>
          7 11 7 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 1 8 -1.</_>
        <_>
          0 14 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 6 4 -1.</_>
        <_>
          6 12 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 9 3 -1.</_>
        <_>
          7 15 9 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 14 10 3 -1.</_>
        <_>
          2 15 10 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 15 3 -1.</_>
        <_>
          1 14 15 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 4 4 -1.</_>
        <_>
          6 15 2 2 2.</_>
        <_>
          8 17 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 12 3 -1.</_>
        <_>
          3 17 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 2 4 4 -1.</_>
        <_>
          10 2 2 2 2.</_>
        <_>
          12 4 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 1 8 -1.</_>
        <_>
          0 14 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 17 7 3 -1.</_>
        <_>
          2 18 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 17 7 3 -1.</_>
        <_>
          2 18 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 6 1 -1.</_>
        <_>
          6 13 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 2 16 -1.</_>
        <_>
          2 8 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 3 3 -1.</_>
        <_>
          6 3 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 1 16 -1.</_>
        <_>
          9 9 1 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 4 3 -1.</_>
        <_>
          0 14 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 8 16 -1.</_>
        <_>
          3 12 8 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 13 2 -1.</_>
        <_>
          1 1 13 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 1 2 -1.</_>
        <_>
          0 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 10 15 -1.</_>
        <_>
          6 5 5 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 4 6 -1.</_>
        <_>
          12 7 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 6 15 -1.</_>
        <_>
          3 5 3 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 2 2 18 -1.</_>
        <_>
          14 2 1 9 2.</_>
        <_>
          15 11 1 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 2 7 -1.</_>
        <_>
          2 13 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 2 14 -1.</_>
        <_>
          12 5 1 7 2.</_>
        <_>
          13 12 1 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 5 4 10 -1.</_>
        <_>
          12 5 2 5 2.</_>
        <_>
          14 10 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 11 12 -1.</_>
        <_>
          1 14 11 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 8 8 -1.</_>
        <_>
          4 9 4 4 2.</_>
        <_>
          8 13 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 3 3 3 -1.</_>
        <_>
          6 3 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 17 3 3 -1.</_>
        <_>
          6 18 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 12 3 -1.</_>
        <_>
          4 16 4 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 10 12 -1.</_>
        <_>
          0 6 10 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 7 12 9 -1.</_>
        <_>
          2 10 12 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 3 1 -1.</_>
        <_>
          12 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 12 14 -1.</_>
        <_>
          4 5 4 14 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 3 1 -1.</_>
        <_>
          12 11 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 4 6 -1.</_>
        <_>
          8 13 2 3 2.</_>
        <_>
          10 16 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 17 4 3 -1.</_>
        <_>
          3 18 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 10 1 6 -1.</_>
        <_>
          5 12 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 3 10 1 -1.</_>
        <_>
          7 3 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 19 2 1 -1.</_>
        <_>
          4 19 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 1 8 -1.</_>
        <_>
          0 16 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 1 6 10 -1.</_>
        <_>
          12 1 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 9 6 8 -1.</_>
        <_>
          8 9 3 4 2.</_>
        <_>
          11 13 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 2 4 -1.</_>
        <_>
          10 11 1 2 2.</_>
        <_>
          11 13 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 1 8 -1.</_>
        <_>
          0 16 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 4 2 -1.</_>
        <_>
          3 16 2 1 2.</_>
        <_>
          5 17 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 3 3 -1.</_>
        <_>
          6 17 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 16 10 3 -1.</_>
        <_>
          2 17 10 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 8 4 -1.</_>
        <_>
          1 11 4 2 2.</_>
        <_>
          5 13 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 14 8 -1.</_>
        <_>
          0 7 7 4 2.</_>
        <_>
          7 11 7 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 6 6 6 -1.</_>
        <_>
          8 8 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 7 3 -1.</_>
        <_>
          7 3 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 7 3 -1.</_>
        <_>
          7 3 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 3 3 -1.</_>
        <_>
          13 7 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 3 3 -1.</_>
        <_>
          13 7 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 2 12 -1.</_>
        <_>
          0 8 1 6 2.</_>
        <_>
          1 14 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 3 1 -1.</_>
        <_>
          6 14 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 14 3 1 -1.</_>
        <_>
          6 14 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 2 4 -1.</_>
        <_>
          10 11 1 2 2.</_>
        <_>
          11 13 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 9 1 -1.</_>
        <_>
          8 0 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 6 3 -1.</_>
        <_>
          3 4 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 17 4 2 -1.</_>
        <_>
          6 17 2 1 2.</_>
        <_>
          8 18 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 3 3 -1.</_>
        <_>
          5 17 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          3 19 2 1 -1.</_>
        <_>
          4 19 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 14 2 -1.</_>
        <_>
          0 11 7 1 2.</_>
        <_>
          7 12 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 6 11 -1.</_>
        <_>
          5 2 2 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 4 9 -1.</_>
        <_>
          4 0 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 7 12 2 -1.</_>
        <_>
          2 7 6 1 2.</_>
        <_>
          8 8 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 6 8 -1.</_>
        <_>
          5 10 2 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 8 7 -1.</_>
        <_>
          5 8 4 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 8 3 2 -1.</_>
        <_>
          14 8 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 3 6 -1.</_>
        <_>
          12 4 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 12 14 -1.</_>
        <_>
          3 6 6 7 2.</_>
        <_>
          9 13 6 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 15 10 -1.</_>
        <_>
          1 15 15 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 8 4 -1.</_>
        <_>
          8 9 8 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 18 4 2 -1.</_>
        <_>
          5 19 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 12 12 -1.</_>
        <_>
          0 5 6 6 2.</_>
        <_>
          6 11 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 2 2 -1.</_>
        <_>
          0 12 1 1 2.</_>
        <_>
          1 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 3 3 -1.</_>
        <_>
          5 17 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 11 3 -1.</_>
        <_>
          1 1 11 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 11 2 -1.</_>
        <_>
          0 2 11 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 5 3 -1.</_>
        <_>
          0 15 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 14 4 3 -1.</_>
        <_>
          4 15 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 6 6 -1.</_>
        <_>
          7 11 3 3 2.</_>
        <_>
          10 14 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 3 6 -1.</_>
        <_>
          12 4 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 4 3 -1.</_>
        <_>
          11 12 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 8 13 3 -1.</_>
        <_>
          2 9 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 9 13 2 -1.</_>
        <_>
          2 10 13 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 4 2 -1.</_>
        <_>
          8 2 2 1 2.</_>
        <_>
          10 3 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 6 7 -1.</_>
        <_>
          6 13 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 12 3 1 -1.</_>
        <_>
          4 12 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 4 6 -1.</_>
        <_>
          8 13 2 3 2.</_>
        <_>
          10 16 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 9 2 8 -1.</_>
        <_>
          11 9 1 4 2.</_>
        <_>
          12 13 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 10 12 -1.</_>
        <_>
          0 6 10 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 6 15 -1.</_>
        <_>
          12 4 2 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 5 3 -1.</_>
        <_>
          0 15 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 1 5 4 -1.</_>
        <_>
          0 3 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 7 10 2 -1.</_>
        <_>
          6 7 5 1 2.</_>
        <_>
          11 8 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 8 16 -1.</_>
        <_>
          0 12 8 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 11 14 -1.</_>
        <_>
          5 12 11 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 9 2 -1.</_>
        <_>
          5 2 9 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 1 4 8 -1.</_>
        <_>
          13 1 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 7 6 7 -1.</_>
        <_>
          5 7 3 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 8 6 -1.</_>
        <_>
          1 4 4 3 2.</_>
        <_>
          5 7 4 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 2 8 -1.</_>
        <_>
          1 0 1 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 2 2 4 -1.</_>
        <_>
          14 4 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 17 4 2 -1.</_>
        <_>
          6 17 2 1 2.</_>
        <_>
          8 18 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 15 11 3 -1.</_>
        <_>
          1 16 11 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 3 6 -1.</_>
        <_>
          8 15 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          11 16 5 4 -1.</_>
        <_>
          11 18 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 4 18 -1.</_>
        <_>
          9 2 2 18 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 9 9 1 -1.</_>
        <_>
          6 9 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 2 16 -1.</_>
        <_>
          2 8 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 6 4 6 -1.</_>
        <_>
          12 8 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 9 12 6 -1.</_>
        <_>
          3 11 12 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 2 10 13 -1.</_>
        <_>
          5 2 5 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 4 12 -1.</_>
        <_>
          2 5 2 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 0 6 3 -1.</_>
        <_>
          9 1 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 1 14 6 -1.</_>
        <_>
          2 1 7 3 2.</_>
        <_>
          9 4 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 0 7 14 -1.</_>
        <_>
          7 7 7 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 8 2 -1.</_>
        <_>
          1 1 8 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 2 2 -1.</_>
        <_>
          0 12 1 1 2.</_>
        <_>
          1 13 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 7 3 -1.</_>
        <_>
          7 3 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 13 14 -1.</_>
        <_>
          0 13 13 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 14 4 -1.</_>
        <_>
          2 4 7 2 2.</_>
        <_>
          9 6 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 6 3 -1.</_>
        <_>
          4 11 2 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 12 17 -1.</_>
        <_>
          6 0 6 17 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 2 9 -1.</_>
        <_>
          0 9 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 12 6 -1.</_>
        <_>
          4 0 4 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 3 6 -1.</_>
        <_>
          4 15 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 2 9 11 -1.</_>
        <_>
          5 2 3 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 8 6 -1.</_>
        <_>
          6 3 8 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 2 4 -1.</_>
        <_>
          1 15 1 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 5 6 -1.</_>
        <_>
          8 9 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 4 2 -1.</_>
        <_>
          5 16 2 1 2.</_>
        <_>
          7 17 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 2 6 -1.</_>
        <_>
          0 16 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 8 10 -1.</_>
        <_>
          1 6 8 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 2 3 10 -1.</_>
        <_>
          13 2 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          12 2 3 10 -1.</_>
        <_>
          13 2 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 4 2 -1.</_>
        <_>
          5 16 2 1 2.</_>
        <_>
          7 17 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 9 4 4 -1.</_>
        <_>
          3 11 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 4 3 -1.</_>
        <_>
          12 12 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 14 10 -1.</_>
        <_>
          0 13 14 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 17 2 3 -1.</_>
        <_>
          5 18 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 13 3 6 -1.</_>
        <_>
          9 15 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          5 0 7 3 -1.</_>
        <_>
          5 1 7 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 2 3 -1.</_>
        <_>
          0 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 17 2 3 -1.</_>
        <_>
          5 18 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 9 3 -1.</_>
        <_>
          4 3 3 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 14 3 -1.</_>
        <_>
          1 10 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 10 13 -1.</_>
        <_>
          5 7 5 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 8 2 -1.</_>
        <_>
          5 13 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 11 6 2 -1.</_>
        <_>
          5 11 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 4 6 -1.</_>
        <_>
          10 11 2 3 2.</_>
        <_>
          12 14 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 9 2 6 -1.</_>
        <_>
          12 9 1 3 2.</_>
        <_>
          13 12 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 4 3 8 -1.</_>
        <_>
          12 4 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 9 2 6 -1.</_>
        <_>
          10 9 1 3 2.</_>
        <_>
          11 12 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 3 3 2 -1.</_>
        <_>
          11 4 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 14 3 -1.</_>
        <_>
          1 2 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 6 4 -1.</_>
        <_>
          7 14 3 2 2.</_>
        <_>
          10 16 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 6 6 -1.</_>
        <_>
          10 14 6 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 0 2 15 -1.</_>
        <_>
          15 0 1 15 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 1 8 12 -1.</_>
        <_>
          2 7 8 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 2 18 -1.</_>
        <_>
          8 9 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 6 6 -1.</_>
        <_>
          3 0 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 6 10 -1.</_>
        <_>
          8 9 3 10 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 2 6 -1.</_>
        <_>
          0 16 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 3 3 -1.</_>
        <_>
          1 17 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 6 3 -1.</_>
        <_>
          2 14 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 10 3 -1.</_>
        <_>
          6 14 10 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 6 6 -1.</_>
        <_>
          3 0 2 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 14 8 -1.</_>
        <_>
          7 11 7 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 9 5 2 -1.</_>
        <_>
          10 10 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 10 4 -1.</_>
        <_>
          1 5 5 2 2.</_>
        <_>
          6 7 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 8 3 5 -1.</_>
        <_>
          14 8 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 5 2 3 -1.</_>
        <_>
          14 6 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 5 2 3 -1.</_>
        <_>
          14 6 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 2 6 -1.</_>
        <_>
          3 4 1 3 2.</_>
        <_>
          4 7 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 8 9 -1.</_>
        <_>
          4 6 4 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 2 3 -1.</_>
        <_>
          0 8 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 6 3 -1.</_>
        <_>
          7 10 2 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 4 14 10 -1.</_>
        <_>
          1 4 7 5 2.</_>
        <_>
          8 9 7 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 4 2 -1.</_>
        <_>
          4 4 2 1 2.</_>
        <_>
          6 5 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 3 12 16 -1.</_>
        <_>
          3 3 6 8 2.</_>
        <_>
          9 11 6 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 13 2 6 -1.</_>
        <_>
          9 16 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 0 3 12 -1.</_>
        <_>
          11 4 1 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          13 8 3 5 -1.</_>
        <_>
          14 8 1 5 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 2 3 -1.</_>
        <_>
          0 12 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 12 14 4 -1.</_>
        <_>
          2 14 14 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 5 12 -1.</_>
        <_>
          4 12 5 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 8 17 -1.</_>
        <_>
          12 2 4 17 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 3 3 -1.</_>
        <_>
          5 6 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 11 3 -1.</_>
        <_>
          0 17 11 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 4 6 -1.</_>
        <_>
          3 16 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 15 6 3 -1.</_>
        <_>
          1 16 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 13 4 -1.</_>
        <_>
          3 18 13 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 4 2 -1.</_>
        <_>
          5 16 2 1 2.</_>
        <_>
          7 17 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 3 6 -1.</_>
        <_>
          1 14 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 13 6 3 -1.</_>
        <_>
          4 14 2 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          5 1 6 4 -1.</_>
        <_>
          5 1 3 2 2.</_>
        <_>
          8 3 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 4 2 6 -1.</_>
        <_>
          3 4 1 3 2.</_>
        <_>
          4 7 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 10 13 -1.</_>
        <_>
          5 7 5 13 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 13 3 3 -1.</_>
        <_>
          6 13 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 13 12 -1.</_>
        <_>
          0 12 13 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 0 5 2 -1.</_>
        <_>
          11 1 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 2 2 -1.</_>
        <_>
          8 2 1 1 2.</_>
        <_>
          9 3 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 14 4 -1.</_>
        <_>
          8 0 7 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 6 3 -1.</_>
        <_>
          0 9 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 11 2 3 -1.</_>
        <_>
          8 11 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 14 10 -1.</_>
        <_>
          1 0 7 5 2.</_>
        <_>
          8 5 7 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 12 2 -1.</_>
        <_>
          6 3 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 10 4 6 -1.</_>
        <_>
          14 10 2 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 10 3 10 -1.</_>
        <_>
          1 15 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 12 6 -1.</_>
        <_>
          5 16 4 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          8 18 6 2 -1.</_>
        <_>
          8 19 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 5 12 10 -1.</_>
        <_>
          0 5 6 5 2.</_>
        <_>
          6 10 6 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 4 2 -1.</_>
        <_>
          4 4 2 1 2.</_>
        <_>
          6 5 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 2 2 4 -1.</_>
        <_>
          13 2 1 2 2.</_>
        <_>
          14 4 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 19 2 1 -1.</_>
        <_>
          5 19 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 3 4 -1.</_>
        <_>
          5 18 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 2 2 2 -1.</_>
        <_>
          8 2 1 1 2.</_>
        <_>
          9 3 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 3 9 -1.</_>
        <_>
          2 14 1 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 14 6 3 -1.</_>
        <_>
          2 14 2 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 3 15 -1.</_>
        <_>
          2 2 1 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 3 3 11 -1.</_>
        <_>
          2 3 1 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 13 10 3 -1.</_>
        <_>
          6 14 10 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 11 4 5 -1.</_>
        <_>
          13 11 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 2 2 4 -1.</_>
        <_>
          13 2 1 2 2.</_>
        <_>
          14 4 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 6 2 -1.</_>
        <_>
          0 5 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 7 10 12 -1.</_>
        <_>
          3 13 10 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 11 6 6 -1.</_>
        <_>
          2 13 2 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          12 6 3 6 -1.</_>
        <_>
          12 8 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 2 2 16 -1.</_>
        <_>
          14 2 1 8 2.</_>
        <_>
          15 10 1 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 1 1 4 -1.</_>
        <_>
          14 3 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 6 3 8 -1.</_>
        <_>
          3 10 3 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 1 4 9 -1.</_>
        <_>
          3 1 2 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 10 3 10 -1.</_>
        <_>
          10 10 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 3 17 -1.</_>
        <_>
          3 0 1 17 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 8 4 -1.</_>
        <_>
          2 6 4 2 2.</_>
        <_>
          6 8 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 6 12 2 -1.</_>
        <_>
          1 6 6 1 2.</_>
        <_>
          7 7 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 3 3 15 -1.</_>
        <_>
          3 3 1 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 9 3 -1.</_>
        <_>
          3 11 3 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          9 13 4 2 -1.</_>
        <_>
          9 13 2 1 2.</_>
        <_>
          11 14 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          9 13 4 2 -1.</_>
        <_>
          9 13 2 1 2.</_>
        <_>
          11 14 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 7 5 6 -1.</_>
        <_>
          8 9 5 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 1 11 2 -1.</_>
        <_>
          4 2 11 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 9 6 -1.</_>
        <_>
          6 2 9 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 5 6 12 -1.</_>
        <_>
          10 9 6 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 6 6 -1.</_>
        <_>
          6 14 3 3 2.</_>
        <_>
          9 17 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 12 4 8 -1.</_>
        <_>
          12 12 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 17 4 3 -1.</_>
        <_>
          6 17 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 14 3 6 -1.</_>
        <_>
          7 16 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 14 6 -1.</_>
        <_>
          8 14 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 13 12 2 -1.</_>
        <_>
          9 13 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 15 10 4 -1.</_>
        <_>
          8 15 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 12 12 3 -1.</_>
        <_>
          4 13 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          14 7 2 6 -1.</_>
        <_>
          14 9 2 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 13 3 -1.</_>
        <_>
          1 15 13 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 16 3 1 -1.</_>
        <_>
          3 16 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 8 3 10 -1.</_>
        <_>
          5 13 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 1 10 6 -1.</_>
        <_>
          6 3 10 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 5 3 -1.</_>
        <_>
          6 1 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 2 6 -1.</_>
        <_>
          10 11 1 3 2.</_>
        <_>
          11 14 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 14 3 6 -1.</_>
        <_>
          4 16 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          10 13 2 2 -1.</_>
        <_>
          10 13 1 1 2.</_>
        <_>
          11 14 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 5 3 -1.</_>
        <_>
          4 17 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 16 4 3 -1.</_>
        <_>
          5 17 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 2 2 -1.</_>
        <_>
          6 10 2 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 1 9 -1.</_>
        <_>
          0 13 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 18 10 2 -1.</_>
        <_>
          5 18 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 12 8 2 -1.</_>
        <_>
          6 13 8 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 2 4 -1.</_>
        <_>
          11 2 1 2 2.</_>
        <_>
          12 4 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 3 4 -1.</_>
        <_>
          4 10 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 5 8 -1.</_>
        <_>
          0 12 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 7 10 2 -1.</_>
        <_>
          2 7 5 1 2.</_>
        <_>
          7 8 5 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          15 2 1 6 -1.</_>
        <_>
          15 4 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 7 12 -1.</_>
        <_>
          2 6 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 14 19 -1.</_>
        <_>
          7 0 7 19 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 6 4 -1.</_>
        <_>
          3 10 3 2 2.</_>
        <_>
          6 12 3 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 2 2 -1.</_>
        <_>
          1 16 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 5 3 -1.</_>
        <_>
          6 1 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 12 3 3 -1.</_>
        <_>
          5 13 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 15 4 4 -1.</_>
        <_>
          8 15 2 2 2.</_>
        <_>
          10 17 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 16 3 2 -1.</_>
        <_>
          11 17 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 17 6 3 -1.</_>
        <_>
          2 18 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 1 9 -1.</_>
        <_>
          0 13 1 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 9 2 -1.</_>
        <_>
          3 13 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 5 3 11 -1.</_>
        <_>
          14 5 1 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 3 6 10 -1.</_>
        <_>
          11 3 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 8 12 2 -1.</_>
        <_>
          10 8 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 17 6 3 -1.</_>
        <_>
          2 18 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 2 2 -1.</_>
        <_>
          6 15 1 1 2.</_>
        <_>
          7 16 1 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 3 12 -1.</_>
        <_>
          13 0 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 3 3 -1.</_>
        <_>
          7 3 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 3 3 -1.</_>
        <_>
          7 3 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          10 11 5 3 -1.</_>
        <_>
          10 12 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 8 7 -1.</_>
        <_>
          4 9 4 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 8 4 -1.</_>
        <_>
          0 15 4 2 2.</_>
        <_>
          4 17 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 10 8 8 -1.</_>
        <_>
          4 10 4 4 2.</_>
        <_>
          8 14 4 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 2 2 4 -1.</_>
        <_>
          10 2 1 2 2.</_>
        <_>
          11 4 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 9 4 10 -1.</_>
        <_>
          8 9 2 5 2.</_>
        <_>
          10 14 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 10 8 -1.</_>
        <_>
          2 6 5 4 2.</_>
        <_>
          7 10 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 6 6 -1.</_>
        <_>
          4 0 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 9 8 -1.</_>
        <_>
          3 0 3 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 0 4 19 -1.</_>
        <_>
          10 0 2 19 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 12 6 -1.</_>
        <_>
          6 6 6 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 3 2 -1.</_>
        <_>
          2 14 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 12 1 3 -1.</_>
        <_>
          1 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 12 1 3 -1.</_>
        <_>
          1 13 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 2 9 3 -1.</_>
        <_>
          6 3 9 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          11 9 4 4 -1.</_>
        <_>
          11 9 2 2 2.</_>
        <_>
          13 11 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 18 9 2 -1.</_>
        <_>
          7 19 9 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 1 9 10 -1.</_>
        <_>
          5 1 3 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 5 3 4 -1.</_>
        <_>
          5 5 1 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 9 8 7 -1.</_>
        <_>
          4 9 4 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 7 6 5 -1.</_>
        <_>
          4 7 3 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 0 3 12 -1.</_>
        <_>
          13 0 1 12 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 9 15 10 -1.</_>
        <_>
          1 14 15 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 1 6 -1.</_>
        <_>
          2 9 1 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 10 12 6 -1.</_>
        <_>
          2 10 6 3 2.</_>
        <_>
          8 13 6 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 2 6 2 -1.</_>
        <_>
          5 2 3 1 2.</_>
        <_>
          8 3 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 2 2 16 -1.</_>
        <_>
          15 2 1 16 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 16 2 2 -1.</_>
        <_>
          14 16 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 6 3 10 -1.</_>
        <_>
          14 6 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 4 2 16 -1.</_>
        <_>
          13 4 1 8 2.</_>
        <_>
          14 12 1 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 7 3 8 -1.</_>
        <_>
          8 7 1 8 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 10 3 -1.</_>
        <_>
          5 3 5 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          5 7 7 2 -1.</_>
        <_>
          5 8 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 16 1 3 -1.</_>
        <_>
          8 17 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          13 11 3 6 -1.</_>
        <_>
          13 13 3 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 11 3 3 -1.</_>
        <_>
          1 12 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 16 1 3 -1.</_>
        <_>
          8 17 1 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 14 3 2 -1.</_>
        <_>
          2 14 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 16 2 2 -1.</_>
        <_>
          1 16 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 15 4 4 -1.</_>
        <_>
          0 17 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 0 11 6 -1.</_>
        <_>
          2 3 11 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          13 2 3 3 -1.</_>
        <_>
          13 3 3 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 2 5 -1.</_>
        <_>
          1 0 1 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 14 16 -1.</_>
        <_>
          0 0 7 8 2.</_>
        <_>
          7 8 7 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 9 6 11 -1.</_>
        <_>
          6 9 2 11 3.</_></rects></_>
    <_>
      <rects>
        <_>
          5 5 3 7 -1.</_>
        <_>
          6 5 1 7 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 3 2 -1.</_>
        <_>
          7 10 1 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 6 3 6 -1.</_>
        <_>
          7 8 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          3 10 12 4 -1.</_>
        <_>
          3 10 6 2 2.</_>
        <_>
          9 12 6 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 15 18 -1.</_>
        <_>
          1 9 15 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 6 18 -1.</_>
        <_>
          3 9 6 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 8 8 -1.</_>
        <_>
          4 8 4 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 3 2 4 -1.</_>
        <_>
          0 5 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 4 5 -1.</_>
        <_>
          2 7 2 5 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 6 8 -1.</_>
        <_>
          6 5 3 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 4 6 10 -1.</_>
        <_>
          4 4 2 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 0 4 16 -1.</_>
        <_>
          6 0 2 8 2.</_>
        <_>
          8 8 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 5 5 4 -1.</_>
        <_>
          7 7 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 13 12 -1.</_>
        <_>
          0 14 13 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 4 6 15 -1.</_>
        <_>
          2 9 2 5 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 8 3 6 -1.</_>
        <_>
          2 10 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 3 15 -1.</_>
        <_>
          2 2 1 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          7 14 6 6 -1.</_>
        <_>
          10 14 3 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 7 2 12 -1.</_>
        <_>
          14 7 1 6 2.</_>
        <_>
          15 13 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 10 4 3 -1.</_>
        <_>
          12 11 4 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 1 13 18 -1.</_>
        <_>
          3 10 13 9 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 10 12 8 -1.</_>
        <_>
          6 10 6 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 11 4 4 -1.</_>
        <_>
          8 11 2 2 2.</_>
        <_>
          10 13 2 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 15 3 3 -1.</_>
        <_>
          4 16 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          11 9 2 4 -1.</_>
        <_>
          11 9 1 2 2.</_>
        <_>
          12 11 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 15 11 3 -1.</_>
        <_>
          2 16 11 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 11 4 2 -1.</_>
        <_>
          6 12 4 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 12 14 -1.</_>
        <_>
          4 4 6 7 2.</_>
        <_>
          10 11 6 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          11 2 2 4 -1.</_>
        <_>
          11 2 1 2 2.</_>
        <_>
          12 4 1 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 4 3 15 -1.</_>
        <_>
          13 4 1 15 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 2 6 4 -1.</_>
        <_>
          11 2 2 4 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 7 4 6 -1.</_>
        <_>
          0 9 4 2 3.</_></rects></_>
    <_>
      <rects>
        <_>
          6 4 3 6 -1.</_>
        <_>
          7 4 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 12 2 -1.</_>
        <_>
          1 1 12 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 2 6 17 -1.</_>
        <_>
          9 2 2 17 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 12 3 -1.</_>
        <_>
          4 12 12 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 10 3 2 -1.</_>
        <_>
          8 11 3 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          6 15 3 3 -1.</_>
        <_>
          7 16 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          4 11 6 9 -1.</_>
        <_>
          6 14 2 3 9.</_></rects></_>
    <_>
      <rects>
        <_>
          5 9 3 6 -1.</_>
        <_>
          6 9 1 6 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 2 3 6 -1.</_>
        <_>
          5 4 1 2 9.</_></rects></_>
    <_>
      <rects>
        <_>
          3 2 2 12 -1.</_>
        <_>
          3 2 1 6 2.</_>
        <_>
          4 8 1 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 2 16 -1.</_>
        <_>
          1 8 2 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 13 3 3 -1.</_>
        <_>
          8 14 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          0 0 5 16 -1.</_>
        <_>
          0 8 5 8 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 17 6 3 -1.</_>
        <_>
          2 18 6 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 16 10 4 -1.</_>
        <_>
          3 16 5 2 2.</_>
        <_>
          8 18 5 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 13 6 6 -1.</_>
        <_>
          4 13 3 3 2.</_>
        <_>
          7 16 3 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 19 14 1 -1.</_>
        <_>
          7 19 7 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 12 12 -1.</_>
        <_>
          6 6 6 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 14 14 3 -1.</_>
        <_>
          2 15 14 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 0 2 6 -1.</_>
        <_>
          1 3 2 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          14 8 2 3 -1.</_>
        <_>
          14 9 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          3 5 12 1 -1.</_>
        <_>
          9 5 6 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          8 14 8 3 -1.</_>
        <_>
          8 15 8 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          9 1 7 12 -1.</_>
        <_>
          9 7 7 6 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 12 3 3 -1.</_>
        <_>
          1 13 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 11 14 2 -1.</_>
        <_>
          9 11 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          3 0 7 4 -1.</_>
        <_>
          3 2 7 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 10 8 -1.</_>
        <_>
          2 6 5 4 2.</_>
        <_>
          7 10 5 4 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 7 6 3 -1.</_>
        <_>
          6 8 2 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          4 4 2 16 -1.</_>
        <_>
          5 4 1 16 2.</_></rects></_>
    <_>
      <rects>
        <_>
          0 8 3 9 -1.</_>
        <_>
          0 11 3 3 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 6 11 14 -1.</_>
        <_>
          0 13 11 7 2.</_></rects></_>
    <_>
      <rects>
        <_>
          7 18 9 2 -1.</_>
        <_>
          7 19 9 1 2.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 5 3 -1.</_>
        <_>
          4 17 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 16 5 3 -1.</_>
        <_>
          4 17 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          8 9 7 6 -1.</_>
        <_>
          8 12 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 2 14 6 -1.</_>
        <_>
          1 2 7 3 2.</_>
        <_>
          8 5 7 3 2.</_></rects></_>
    <_>
      <rects>
        <_>
          12 7 4 12 -1.</_>
        <_>
          14 7 2 12 2.</_></rects></_>
    <_>
      <rects>
        <_>
          1 5 12 15 -1.</_>
        <_>
          5 10 4 5 9.</_></rects></_>
    <_>
      <rects>
        <_>
          6 9 3 3 -1.</_>
        <_>
          7 10 1 1 9.</_></rects></_>
    <_>
      <rects>
        <_>
          2 6 3 14 -1.</_>
        <_>
          3 6 1 14 3.</_></rects></_>
    <_>
      <rects>
        <_>
          2 7 3 10 -1.</_>
        <_>
          3 7 1 10 3.</_></rects></_>
    <_>
      <rects>
        <_>
          0 13 5 3 -1.</_>
        <_>
          0 14 5 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          1 13 8 2 -1.</_>
        <_>
          5 13 4 2 2.</_></rects></_>
    <_>
      <rects>
        <_>
          10 4 6 12 -1.</_>
        <_>
          12 8 2 4 9.</_></rects></_>
    <_>
      <rects>
        <_>
          6 10 6 1 -1.</_>
        <_>
          8 10 2 1 3.</_></rects></_>
    <_>
      <rects>
        <_>
          4 0 6 4 -1.</_>
        <_>
          4 0 3 2 2.</_>
        <_>
          7 2 3 2 2.</_></rects></_></features></cascade>
</opencv_storage>
